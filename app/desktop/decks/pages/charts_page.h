#pragma once

#include "app/desktop/decks/pages/deck_page.h"
#include "core/search/deck_statistics.h"

#include <array>

namespace orbat {

class Chart;

/// The open deck in four charts. Choosing a bar asks for its cards.
class ChartsPage : public DeckPage {
    Q_OBJECT

public:
    explicit ChartsPage(DeckDocument& document, QWidget* parent = nullptr);

    void unmark();

Q_SIGNALS:
    /// Empty when the marked bar is chosen again.
    void filterWanted(const QString& query);

protected:
    void showDeck() override;

private:
    void chooseBar(std::size_t chart, int category, int series);

    std::array<Chart*, deckHistogramCount> m_charts{};
    std::vector<DeckHistogram> m_histograms;
    QString m_marked;
};

} // namespace orbat
