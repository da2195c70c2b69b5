#pragma once

#include "database/importing/import_plan.h"

#include <QWidget>

class QListWidget;

namespace orbat {

/// The set's cards that a file lacks, each with a tick that removes it.
class MissingCardsList : public QWidget {
    Q_OBJECT

public:
    explicit MissingCardsList(QWidget* parent = nullptr);

    void setCards(const std::vector<MissingCard>& cards);

Q_SIGNALS:
    void decided(const std::string& id, bool remove);
    void allRemoved();

private:
    QListWidget* m_list;
};

} // namespace orbat
