#include "app/desktop/importing/clash_list.h"

#include "app/common/text.h"
#include "app/desktop/widgets/labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidget>

namespace orbat {

ClashList::ClashList(QWidget* parent) : QWidget(parent), m_list(new QTreeWidget) {
    m_list->setObjectName("clashes");
    m_list->setAccessibleName(tr("Clashes"));
    m_list->setHeaderLabels({tr("Name"), tr("Field"), tr("In Orbat"), tr("In the file")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->addWidget(
        makeLabel(tr("These were changed both in Orbat and in the file. Orbat’s value stays unless you tick the row."),
                  TextStyle::Muted));
    column->addWidget(m_list, 1);
    connect(m_list, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        Q_EMIT decided(item->data(0, Qt::UserRole).toString().toStdString(), item->checkState(0) == Qt::Checked);
    });
}

void ClashList::setClashes(const std::vector<Clash>& clashes, const std::set<std::string>& fileWins) {
    // Each tick has the file read again, which must not cost the user their place in the list.
    const int current = m_list->currentIndex().row();
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    for (const Clash& clash : clashes) {
        auto* item =
            new QTreeWidgetItem({qs(clash.name), worded(clash.part), worded(clash.inOrbat), worded(clash.inFile)});
        item->setData(0, Qt::UserRole, qs(clash.key));
        item->setCheckState(0, fileWins.contains(clash.key) ? Qt::Checked : Qt::Unchecked);
        for (int column = 0; column < item->columnCount(); ++column)
            item->setToolTip(column, asRichText(item->text(column)));
        m_list->addTopLevelItem(item);
    }
    m_list->setCurrentItem(m_list->topLevelItem(current));
    m_list->verticalScrollBar()->setValue(scrolled);
}

} // namespace orbat
