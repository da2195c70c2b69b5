#include "app/desktop/lab/report/report_view.h"

#include "app/common/text.h"
#include "app/desktop/lab/report/replay_picker.h"
#include "app/desktop/lab/report/section_table.h"
#include "app/desktop/widgets/banner.h"
#include "app/desktop/widgets/chart.h"
#include "app/desktop/widgets/labels.h"
#include "app/render/reports/report_text.h"

#include <QFrame>
#include <QVBoxLayout>

namespace orbat::lab {
namespace {

const Row* currentRow(const SectionTable& table) {
    const std::vector<Row>& rows = table.section().rows;
    const auto row = static_cast<std::size_t>(std::max(0, table.currentIndex().row()));
    return row < rows.size() ? &rows[row] : nullptr;
}

void offerCurrent(const SectionTable& table, ReplayPicker& picker) {
    const Row* row = currentRow(table);
    if (!row || row->replays.empty()) {
        picker.offer({}, {});
        return;
    }
    const auto column =
        row->replays.size() == 1 ? 0 : static_cast<std::size_t>(std::max(1, table.currentIndex().column()));
    QString name = valueText(row->cells.front(), Unit::Text);
    if (column > 0)
        name += QStringLiteral(" – ") + worded(table.section().columns[column].title);
    picker.offer(row->replays[column], name);
}

void showIfAny(QLabel& label, const QString& text) {
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

} // namespace

ReportView::ReportView(QWidget* parent)
    : QScrollArea(parent), m_title(makeLabel({}, TextStyle::Title)), m_method(makeLabel({}, TextStyle::Muted)),
      m_findings(makeLabel({})), m_unplayed(new Banner) {
    auto* page = new QWidget;
    m_column = new QVBoxLayout(page);
    m_column->setContentsMargins(0, 0, 8, 0);
    m_title->setWordWrap(true);
    m_title->setObjectName("answer");
    QFont answerFont = m_title->font();
    answerFont.setPointSizeF(font().pointSizeF() * 1.35);
    m_title->setFont(answerFont);
    m_method->setObjectName("method");
    m_findings->setObjectName("findings");
    for (QLabel* label : {m_title, m_findings, m_method})
        m_column->addWidget(label);
    m_unplayed->setObjectName("unplayedInProposals");
    m_column->addWidget(m_unplayed);
    m_column->addStretch(1);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Report"));
}

void ReportView::addAboveSections(QWidget* widget) {
    m_column->insertWidget(m_column->indexOf(m_unplayed) + 1, widget);
}

void ReportView::showIntroduction(const QString& title, const QString& text) {
    m_title->setText(title);
    showIfAny(*m_method, text);
    m_findings->hide();
    m_unplayed->clear();
    keepBlocks(0);
}

void ReportView::showReport(const Report& report) {
    m_title->setText(worded(report.answer));
    setAccessibleDescription(worded(report.title));
    showIfAny(*m_method, report.method ? worded(describe(*report.method)) : QString());
    showIfAny(*m_findings, worded(Message::joined(report.findings, " ")));
    if (const QString note = report.proposals.empty() ? QString() : worded(report.unplayed.note());
        note != m_unplayed->text())
        m_unplayed->showMessage(Tone::Warning, note);
    std::vector<const Section*> shown;
    for (const Section& section : report.sections)
        if (!section.repeatsProposals && !section.rows.empty())
            shown.push_back(&section);
    keepBlocks(shown.size());
    for (std::size_t i = 0; i < m_blocks.size(); ++i) {
        const Section& section = *shown[i];
        const Block& block = m_blocks[i];
        block.title->setText(worded(section.title));
        showIfAny(*block.note, worded(section.note));
        if (const QString unplayed = worded(report.unplayed.note()); unplayed != block.unplayed->text())
            block.unplayed->showMessage(Tone::Warning, unplayed);
        const std::optional<ChartData> chart = chartOf(section);
        block.chart->setVisible(chart.has_value());
        block.chart->setData(chart.value_or(ChartData{}));
        block.chart->setAccessibleName(block.title->text());
        block.table->setObjectName(qs(section.key));
        block.table->setSection(section);
        block.replays->setVisible(!section.rows.empty() && !section.rows.front().replays.empty());
        offerCurrent(*block.table, *block.replays);
    }
}

void ReportView::keepBlocks(std::size_t count) {
    for (; m_blocks.size() > count; m_blocks.pop_back())
        delete m_blocks.back().frame;
    while (m_blocks.size() < count)
        m_blocks.push_back(makeBlock());
}

ReportView::Block ReportView::makeBlock() {
    auto* frame = new QFrame;
    makePanel(frame);
    const Block block{frame,
                      makeLabel({}, TextStyle::Heading),
                      makeLabel({}, TextStyle::Muted),
                      new Banner,
                      new Chart,
                      new SectionTable,
                      new ReplayPicker};
    block.unplayed->setObjectName("unplayed");
    block.chart->setFixedHeight(220);
    auto* layout = new QVBoxLayout(frame);
    for (QWidget* part : std::initializer_list<QWidget*>{block.title, block.note, block.unplayed, block.chart,
                                                         block.table, block.replays})
        layout->addWidget(part);
    m_column->insertWidget(m_column->count() - 1, frame);

    connect(block.replays, &ReplayPicker::picked, this, &ReportView::replayPicked);
    connect(block.table, &SectionTable::currentCellChanged, this, [this, block] { follow(block); });
    connect(block.table, &SectionTable::activated, this, [this, block] {
        const Row* row = currentRow(*block.table);
        if (row && row->replays.empty() && !row->card.empty())
            Q_EMIT cardActivated(CardRef(row->card));
        else
            block.replays->pickTypical();
    });
    return block;
}

void ReportView::follow(const Block& block) {
    offerCurrent(*block.table, *block.replays);
    const QRect cell = block.table->visualRect(block.table->currentIndex());
    ensureVisible(0, block.table->viewport()->mapTo(widget(), cell.center()).y(), 0, cell.height());
    if (const Row* row = currentRow(*block.table); row && !row->card.empty())
        Q_EMIT cardChosen(row->card);
}

} // namespace orbat::lab
