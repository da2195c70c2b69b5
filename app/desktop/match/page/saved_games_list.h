#pragma once

#include "app/desktop/shell/desk.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace orbat {

class TablePage;

/// The library's saved games of some kinds, to resume, replay or delete.
class SavedGamesList : public QWidget {
    Q_OBJECT

public:
    /// `games` are the ids of the games to list. They open on `page`.
    SavedGamesList(Desk& desk, TablePage& page, std::vector<std::string> games, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload();
    void refreshButtons();
    void removeSelected();
    void openFile();
    [[nodiscard]] StoredGame current() const;

    Desk& m_desk;
    std::vector<std::string> m_games;
    QTreeWidget* m_list;
    QLabel* m_empty;
    QPushButton* m_resume;
    QPushButton* m_replay;
    QPushButton* m_remove;
};

} // namespace orbat
