#include "app/desktop/lab/questions/tick_list.h"

#include <QAction>

namespace orbat::lab {

TickList::TickList(QWidget* parent) : QListWidget(parent) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_ticks[item->data(Qt::UserRole).toString()] = item->checkState() == Qt::Checked;
    });
    setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const Qt::CheckState state : {Qt::Checked, Qt::Unchecked}) {
        addAction(state == Qt::Checked ? tr("Tick All") : tr("Tick None"), this, [this, state] {
            for (int row = 0; row < count(); ++row)
                item(row)->setCheckState(state);
        });
    }
}

QSize TickList::sizeHint() const {
    constexpr int fewestRows = 3;

    return {160, std::max(sizeHintForRow(0), fontMetrics().height()) * std::clamp(count(), fewestRows, m_mostRows) +
                     2 * frameWidth() + 2};
}

void TickList::setMostRows(int rows) {
    m_mostRows = rows;
    updateGeometry();
}

void TickList::setEntries(const std::vector<Entry>& entries) {
    clear();
    for (const Entry& entry : entries) {
        if (!m_ticks.contains(entry.key))
            m_ticks.insert(entry.key, entry.tickedAtFirst);
        auto* item = new QListWidgetItem(entry.name);
        item->setData(Qt::UserRole, entry.key);
        item->setCheckState(isTicked(entry.key) ? Qt::Checked : Qt::Unchecked);
        addItem(item);
    }
    updateGeometry();
}

} // namespace orbat::lab
