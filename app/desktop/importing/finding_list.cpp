#include "app/desktop/importing/finding_list.h"

#include "app/common/text.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/labels.h"

#include <QApplication>
#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollBar>

namespace orbat {

FindingList::FindingList(bool problems, const QString& explanation, QWidget* parent)
    : QScrollArea(parent), m_problems(problems), m_explanation(explanation) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

int FindingList::setFindings(const std::vector<Finding>& findings) {
    constexpr int mostRows = 200;
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setSpacing(10);
    grid->addWidget(makeLabel(m_explanation, TextStyle::Muted), 0, 0, 1, 3);
    int count = 0;
    for (const Finding& finding : findings) {
        if (finding.isProblem == m_problems && ++count <= mostRows)
            addRow(*grid, finding);
    }
    if (count > mostRows)
        grid->addWidget(makeLabel(tr("And %n more.", nullptr, count - mostRows), TextStyle::Muted), grid->rowCount(),
                        1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(grid->rowCount(), 1);

    // Each choice has the file read again, which must not cost the user their place in the list.
    const QString focused = isAncestorOf(QApplication::focusWidget())
                                ? QApplication::focusWidget()->property("finding").toString()
                                : QString();
    const int scrolled = verticalScrollBar()->value();
    setWidget(content);
    verticalScrollBar()->setValue(scrolled);
    for (QComboBox* box : content->findChildren<QComboBox*>()) {
        if (box->property("finding") == focused)
            box->setFocus();
    }
    return count;
}

void FindingList::addRow(QGridLayout& grid, const Finding& finding) {
    auto* mark = new QLabel;
    mark->setPixmap(icon(finding.isOpen()    ? Tone::Warning
                         : finding.isProblem ? Tone::Good
                                             : Tone::Info)
                        .pixmap(QSize(18, 18), devicePixelRatio()));

    Problem place{finding.problem.where};
    place.where.file.clear(); // The dialog's title names it.
    QString details = worded(place.describe()).trimmed();
    details.chop(details.endsWith(':') ? 1 : 0);
    if (finding.cells > 1)
        details = tr("%1, and %n more", nullptr, finding.cells - 1).arg(details);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    const bool needsRemedy = finding.isOpen() && finding.proposed.empty();
    words->addWidget(makeLabel(
        worded(Problem{{}, finding.problem.cause, needsRemedy ? finding.problem.remedy : Message()}.describe())));
    if (!details.isEmpty())
        words->addWidget(makeLabel(details, TextStyle::Muted));

    const int row = grid.rowCount();
    grid.addWidget(mark, row, 0, Qt::AlignTop);
    grid.addLayout(words, row, 1, 1, finding.fixes.empty() ? 2 : 1);
    if (!finding.fixes.empty())
        grid.addWidget(makeFixes(finding), row, 2, Qt::AlignTop | Qt::AlignRight);
}

QWidget* FindingList::makeFixes(const Finding& finding) {
    constexpr int width = 250;
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    if (finding.isOpen() && !finding.proposed.empty()) {
        const QString label = worded(finding.labelOf(finding.proposed));
        auto* apply =
            new QPushButton(icon("check"), asButtonText(fontMetrics().elidedText(label, Qt::ElideRight, width)));
        apply->setObjectName("applyFix");
        apply->setToolTip(asRichText(label));
        apply->setAutoDefault(false);
        apply->setProperty("finding", qs(finding.key));
        connect(apply, &QPushButton::clicked, this,
                [this, key = finding.key, fix = finding.proposed] { Q_EMIT chosen(key, fix); });
        row->addWidget(apply);
    }

    auto* box = new QComboBox;
    box->setAccessibleName(worded(finding.problem.cause));
    box->setProperty("finding", qs(finding.key));
    box->setFocusPolicy(Qt::StrongFocus);
    if (finding.isProblem)
        box->addItem(tr("Keep as drafts"), qs(fixes::none));
    for (const Fix& fix : finding.fixes)
        box->addItem(worded(fix.label), qs(fix.word));
    box->setCurrentIndex(std::max(0, box->findData(qs(finding.taken))));
    box->setToolTip(asRichText(box->currentText()));
    box->setFixedWidth(row->count() > 0
                           ? fontMetrics().horizontalAdvance(box->currentText()) + 44
                           : std::clamp(fontMetrics().horizontalAdvance(box->currentText()) + 44, width, 360));
    connect(box, &QComboBox::activated, this,
            [this, box, key = finding.key] { Q_EMIT chosen(key, box->currentData().toString().toStdString()); });
    row->addWidget(box);
    return holder;
}

} // namespace orbat
