#include "app/desktop/decks/pages/charts_page.h"

#include "app/common/text.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/widgets/chart.h"
#include "app/desktop/widgets/labels.h"
#include "app/render/symbols.h"

#include <QGridLayout>

namespace orbat {
namespace {

ChartData chartOfHistogram(const DeckHistogram& histogram) {
    ChartData chart{.title = worded(histogram.title),
                    .shape = histogram.stacked ? ChartData::Shape::StackedBars : ChartData::Shape::Bars};
    for (const Message& category : histogram.categories)
        chart.categories << worded(category);
    for (const DeckSeries& series : histogram.series) {
        ChartSeries& drawn = chart.series.emplace_back(
            ChartSeries{.name = worded(series.name), .color = series.kind ? frameColor(*series.kind) : QColor()});
        for (const DeckBar& bar : series.bars)
            drawn.values << bar.cards;
    }
    return chart;
}

} // namespace

ChartsPage::ChartsPage(DeckDocument& document, QWidget* parent) : DeckPage(document, parent) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    for (std::size_t i = 0; i < m_charts.size(); ++i) {
        m_charts[i] = new Chart;
        m_charts[i]->setObjectName("deckChart" + QString::number(i));
        connect(m_charts[i], &Chart::activated, this,
                [this, i](int category, int series) { chooseBar(i, category, series); });
        auto* panel = new QFrame;
        makePanel(panel);
        (new QVBoxLayout(panel))->addWidget(m_charts[i]);
        grid->addWidget(panel, static_cast<int>(i / 2), static_cast<int>(i % 2));
        grid->setRowStretch(static_cast<int>(i / 2), 1);
    }
    grid->addWidget(makeLabel(tr("Click a bar to see only its cards in the deck."), TextStyle::Muted), 2, 0, 1, 2);
}

void ChartsPage::showDeck() {
    m_histograms = deckHistograms(document().deck(), document().catalogue());
    for (std::size_t i = 0; i < m_charts.size(); ++i)
        m_charts[i]->setData(chartOfHistogram(m_histograms[i]));
}

void ChartsPage::unmark() {
    m_marked.clear();
    for (Chart* chart : m_charts)
        chart->setMarked(-1);
}

void ChartsPage::chooseBar(std::size_t chart, int category, int series) {
    const DeckHistogram& histogram = m_histograms[chart];
    const auto place = static_cast<std::size_t>(category);
    const QString query =
        qs(series < 0 || histogram.stacked ? histogram.queries[place]
                                           : histogram.series[static_cast<std::size_t>(series)].bars[place].query);
    const bool again = query == m_marked;
    unmark();
    if (!again) {
        m_marked = query;
        m_charts[chart]->setMarked(category);
    }
    Q_EMIT filterWanted(m_marked);
}

} // namespace orbat
