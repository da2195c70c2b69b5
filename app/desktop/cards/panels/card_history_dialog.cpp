#include "app/desktop/cards/panels/card_history_dialog.h"

#include "app/common/text.h"
#include "app/desktop/faces/card_face.h"
#include "core/cards/fields/cells.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>

namespace orbat {

CardHistoryDialog::CardHistoryDialog(CardImages& images, std::vector<CardRevision> revisions, QWidget* parent)
    : QDialog(parent), m_revisions(std::move(revisions)), m_list(new QListWidget(this)), m_base(new QComboBox(this)),
      m_changes(new QTableWidget(0, 2, this)), m_face(new CardFace(images, this)) {
    setWindowTitle(tr("History of “%1”").arg(qs(m_revisions.front().card.name)));
    m_list->setAccessibleName(tr("Versions"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (std::size_t i = 0; i < m_revisions.size(); ++i)
        m_list->addItem(QLocale().toString(m_revisions[i].savedAt.toLocalTime(), QLocale::ShortFormat) + '\n' +
                        summary(i));
    m_base->addItems({tr("What this version changed"), tr("What restoring it would change")});
    m_base->setAccessibleName(tr("Comparison"));
    m_changes->setAccessibleName(tr("Comparison"));
    m_changes->setHorizontalHeaderLabels({tr("Before"), tr("After")});
    m_changes->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    m_changes->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_changes->setTabKeyNavigation(false);
    connect(m_changes->horizontalHeader(), &QHeaderView::sectionResized, m_changes, &QTableView::resizeRowsToContents);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    m_restore = buttons->addButton(tr("Restore"), QDialogButtonBox::AcceptRole);
    m_restore->setObjectName("restore");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::currentRowChanged, this, &CardHistoryDialog::showChosen);
    connect(m_base, &QComboBox::activated, this, &CardHistoryDialog::showChosen);

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_list, 0, 0, 2, 1);
    grid->addWidget(m_base, 0, 1);
    grid->addWidget(m_changes, 1, 1);
    grid->addWidget(m_face, 0, 2, 2, 1);
    grid->addWidget(buttons, 2, 0, 1, 3);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 4);
    grid->setColumnStretch(2, 3);
    resize(1000, 500);
    m_list->setCurrentRow(0);
}

const Card& CardHistoryDialog::chosen() const {
    return m_revisions[static_cast<std::size_t>(std::max(0, m_list->currentRow()))].card;
}

QString CardHistoryDialog::summary(std::size_t index) const {
    QStringList fields;
    if (index + 1 < m_revisions.size()) {
        for (const FieldChange& change : diffCards(m_revisions[index + 1].card, m_revisions[index].card))
            fields.append(worded(change.label()));
    }
    const CardOrigin origin = m_revisions[index].origin;
    const QString how = origin == CardOrigin::BuiltIn  ? tr("Built in")
                        : origin == CardOrigin::Import ? tr("Imported")
                        : fields.isEmpty()             ? tr("Created")
                                                       : tr("Edited");
    return fields.isEmpty() ? how : how + ": " + fields.join(", ");
}

void CardHistoryDialog::showChosen() {
    const auto index = static_cast<std::size_t>(std::max(0, m_list->currentRow()));
    const Card blank{.kind = Kind::Draft};
    const Card& base = m_base->currentIndex() == 1      ? m_revisions.front().card
                       : index + 1 < m_revisions.size() ? m_revisions[index + 1].card
                                                        : blank;
    m_face->setCard(chosen());
    m_restore->setEnabled(chosen() != m_revisions.front().card);
    m_changes->setRowCount(0);
    for (const FieldChange& change : diffCards(base, chosen())) {
        const auto cell = [&](const std::string& text) {
            const bool picture = change.field == Field::Art || change.field == Field::Face;
            return new QTableWidgetItem(picture && !text.empty() ? tr("Picture %1").arg(qs(text).left(6)) : qs(text));
        };
        const int row = m_changes->rowCount();
        m_changes->insertRow(row);
        m_changes->setVerticalHeaderItem(row, new QTableWidgetItem(worded(change.label())));
        m_changes->setItem(row, 0, cell(change.before));
        m_changes->setItem(row, 1, cell(change.after));
    }
    m_changes->resizeRowsToContents();
}

} // namespace orbat
