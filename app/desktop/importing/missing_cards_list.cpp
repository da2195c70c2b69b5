#include "app/desktop/importing/missing_cards_list.h"

#include "app/common/text.h"
#include "app/desktop/widgets/labels.h"

#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>

namespace orbat {

MissingCardsList::MissingCardsList(QWidget* parent) : QWidget(parent), m_list(new QListWidget) {
    m_list->setObjectName("missingCards");
    m_list->setAccessibleName(tr("Cards to remove"));
    m_list->setUniformItemSizes(true);
    auto* all = new QPushButton(tr("Tick all"));
    all->setObjectName("removeAllMissing");
    auto* top = new QHBoxLayout;
    top->addWidget(
        makeLabel(tr("The set has these cards, and the file does not. Tick those to remove."), TextStyle::Muted), 1);
    top->addWidget(all);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_list, 1);

    connect(all, &QPushButton::clicked, this, &MissingCardsList::allRemoved);
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        Q_EMIT decided(item->data(Qt::UserRole).toString().toStdString(), item->checkState() == Qt::Checked);
    });
}

void MissingCardsList::setCards(const std::vector<MissingCard>& cards) {
    const int current = m_list->currentRow();
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    for (const MissingCard& card : cards) {
        auto* item = new QListWidgetItem(qs(card.name));
        item->setData(Qt::UserRole, qs(card.id));
        item->setCheckState(card.removed ? Qt::Checked : Qt::Unchecked);
        m_list->addItem(item);
    }
    m_list->setCurrentRow(current);
    m_list->verticalScrollBar()->setValue(scrolled);
}

} // namespace orbat
