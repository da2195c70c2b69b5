#include "app/desktop/cards/sets/labels_table.h"

#include "app/desktop/cards/form/inputs.h"
#include "app/desktop/widgets/labels.h"
#include "core/cards/checks/card_checks.h"
#include "core/cards/fields/typed_text.h"

#include <QColorDialog>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QTableWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace orbat {
namespace {

enum LabelColumn { NameColumn, ReminderColumn, ColorColumn, IdColumn };

} // namespace

LabelsTable::LabelsTable(const QString& title, const QString& addText, QWidget* parent)
    : QWidget(parent), m_table(new QTableWidget(0, 4, this)), m_addText(addText) {
    m_table->setAccessibleName(title);
    m_table->setHorizontalHeaderLabels(
        {worded(nameOf(Field::Name)), tr("Reminder text"), tr("Colour"), worded(nameOf(Field::Id))});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(ReminderColumn, QHeaderView::Stretch);
    m_table->verticalHeader()->hide();
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    connect(m_table, &QTableWidget::cellChanged, this, &LabelsTable::takeCell, Qt::QueuedConnection);
    connect(m_table, &QTableWidget::currentCellChanged, this, &LabelsTable::currentChanged);
    connect(m_table, &QTableWidget::cellActivated, this, [this](int, int column) {
        if (column == ColorColumn)
            chooseColor();
    });

    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(title, TextStyle::Heading), 1);
    QToolButton* adding = makeIconButton("add", addText, this, [this] { add({}); });
    adding->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->addWidget(adding);
    heading->addWidget(makeIconButton("copy", tr("Copy"), this, [this] {
        if (current() != nullptr)
            add(Label(*current()));
    }));
    heading->addWidget(makeIconButton("delete", tr("Delete"), this, [this] { remove(); }));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(m_table);
    orderTabsByLayout(this);
}

void LabelsTable::setLabels(const std::vector<Label>& labels) {
    m_labels = labels;
    const QSignalBlocker quiet(m_table);
    m_table->setRowCount(static_cast<int>(labels.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const Label& label = labels[static_cast<std::size_t>(row)];
        int column = 0;
        for (const std::string& text : {label.name, label.reminder, label.color, label.id}) {
            auto* item = new QTableWidgetItem(qs(text));
            if (column >= ColorColumn)
                item->setFlags(item->flags() & ~Qt::ItemIsEditable);
            if (column == ColorColumn && text.empty())
                item->setText(tr("Choose…"));
            else if (column == ColorColumn)
                item->setData(Qt::DecorationRole, QColor(qs(text)));
            m_table->setItem(row, column++, item);
        }
    }
    if (m_table->currentRow() < 0)
        m_table->setCurrentCell(0, NameColumn);
}

const Label* LabelsTable::current() const {
    return m_table->currentRow() >= 0 ? &m_labels[static_cast<std::size_t>(m_table->currentRow())] : nullptr;
}

void LabelsTable::add(const Label& model) {
    const std::string name =
        cleanText(QInputDialog::getText(this, m_addText, worded(nameOf(Field::Name)), QLineEdit::Normal, qs(model.name))
                      .toStdString());
    if (name.empty())
        return;
    std::vector<Label> labels = m_labels;
    labels.push_back({idFromName(name), name, model.reminder, model.color, model.ability});
    Q_EMIT edited(labels);
    m_table->setCurrentCell(m_table->rowCount() - 1, ReminderColumn);
    m_table->setFocus();
}

void LabelsTable::remove() {
    if (current() == nullptr)
        return;
    std::vector<Label> labels = m_labels;
    labels.erase(labels.begin() + m_table->currentRow());
    Q_EMIT edited(labels);
}

void LabelsTable::chooseColor() {
    std::vector<Label> labels = m_labels;
    std::string& color = labels[static_cast<std::size_t>(m_table->currentRow())].color;
    if (const QColor chosen = QColorDialog::getColor(QColor(qs(color)), this); chosen.isValid()) {
        color = chosen.name().toStdString();
        Q_EMIT edited(labels);
    }
}

void LabelsTable::takeCell(int row, int column) {
    if (row >= m_table->rowCount())
        return;
    std::vector<Label> labels = m_labels;
    Label& label = labels[static_cast<std::size_t>(row)];
    (column == NameColumn ? label.name : label.reminder) = cleanText(m_table->item(row, column)->text().toStdString());
    if (label.name.empty())
        label.name = label.id;
    Q_EMIT edited(labels);
}

} // namespace orbat
