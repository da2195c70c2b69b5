#pragma once

#include "app/friends/friend_game.h"

#include <QTimer>
#include <QWidget>

namespace orbat {

class Banner;

/// Lies over the top of a table, where the friend sits: what waits for an answer or for the friend's return, and under
/// it the latest remark.
class FriendNotes : public QWidget {
    Q_OBJECT

public:
    FriendNotes(friends::FriendGame& game, QWidget* table);

    /// Shows a line for a few seconds.
    void pass(const QString& line);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void place();

    friends::FriendGame& m_game;
    Banner* m_standing;
    Banner* m_passing;
    QTimer m_passingTime;
};

} // namespace orbat
