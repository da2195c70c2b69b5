#include "app/desktop/importing/column_mapper.h"

#include "app/common/text.h"
#include "app/desktop/widgets/labels.h"

#include <QComboBox>
#include <QGridLayout>

namespace orbat {
ColumnMapper::ColumnMapper(QWidget* parent) : QScrollArea(parent) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

void ColumnMapper::setColumns(const std::vector<SheetColumn>& columns) {
    std::vector<std::string> headings;
    for (const SheetColumn& column : columns)
        headings.push_back(column.heading);
    if (std::exchange(m_headings, headings) != headings) // Otherwise the focus stays where the user is.
        build(columns);
    const std::vector<ColumnTarget> targets = columnTargets();
    const QList<QComboBox*> choices = findChildren<QComboBox*>();
    for (std::size_t i = 0; i < columns.size(); ++i)
        choices[static_cast<qsizetype>(i)]->setCurrentIndex(
            static_cast<int>(std::ranges::find(targets, columns[i].target) - targets.begin()));
}

void ColumnMapper::build(const std::vector<SheetColumn>& columns) {
    constexpr int widestHeading = 240;
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setHorizontalSpacing(16);
    grid->addWidget(makeLabel(tr("Choose what each column holds. Orbat remembers your choices for these headings."),
                              TextStyle::Muted),
                    0, 0, 1, 3);
    const std::vector<ColumnTarget> targets = columnTargets();
    for (const SheetColumn& column : columns) {
        auto* choice = new QComboBox;
        choice->setAccessibleName(qs(column.heading));
        choice->setFocusPolicy(Qt::StrongFocus);
        for (const ColumnTarget& target : targets)
            choice->addItem(worded(nameOf(target)));
        connect(choice, &QComboBox::activated, this, [this, targets, heading = column.heading](int index) {
            Q_EMIT mapped(heading, targets[static_cast<std::size_t>(index)]);
        });
        QLabel* heading =
            makeLabel(fontMetrics().elidedText(qs(column.heading).simplified(), Qt::ElideRight, widestHeading));
        heading->setWordWrap(false);
        const int row = grid->rowCount();
        grid->addWidget(heading, row, 0);
        grid->addWidget(choice, row, 1);
        grid->addWidget(makeLabel(qs(column.sample).simplified(), TextStyle::Muted), row, 2);
    }
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(content);
}

} // namespace orbat
