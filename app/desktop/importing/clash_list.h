#pragma once

#include "database/importing/import_plan.h"

#include <QWidget>

class QTreeWidget;

namespace orbat {

/// What was changed both in Orbat and in a linked file, each with a tick that takes the file's value.
class ClashList : public QWidget {
    Q_OBJECT

public:
    explicit ClashList(QWidget* parent = nullptr);

    /// `fileWins` holds the keys of those to tick.
    void setClashes(const std::vector<Clash>& clashes, const std::set<std::string>& fileWins);

Q_SIGNALS:
    void decided(const std::string& key, bool fileWins);

private:
    QTreeWidget* m_list;
};

} // namespace orbat
