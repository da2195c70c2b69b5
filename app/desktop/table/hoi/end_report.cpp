#include "app/desktop/table/hoi/end_report.h"

#include "app/common/text.h"
#include "app/desktop/faces/card_delegate.h"
#include "app/desktop/style/colors.h"
#include "app/desktop/widgets/chart.h"
#include "app/desktop/widgets/labels.h"
#include "core/cards/wording/names.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>

namespace orbat::hoi::ui {
namespace {

template <class Value>
ChartSeries seriesByRound(const QString& name, const SeatStatistics& seat, Value value, const QColor& color = {}) {
    ChartSeries series{.name = name, .color = color};
    for (const RoundSummary& round : seat.rounds)
        series.values << value(round);
    return series;
}

Chart* chartByRound(const QString& title, ChartData::Shape shape, const QList<ChartSeries>& series) {
    ChartData data{.title = title, .shape = shape, .series = series, .axisTitle = EndReport::tr("Round")};
    for (qsizetype round = 1; round <= series.first().values.size(); ++round)
        data.categories << QString::number(round);
    auto* chart = new Chart;
    chart->setData(std::move(data));
    return chart;
}

} // namespace

EndReport::EndReport(const Game& game, const Frame& frame, CardImages& images, QWidget* parent) : QWidget(parent) {
    const Seat seat = frame.seat();
    Statistics statistics(game);
    statistics.add(frame.events());
    statistics.finish(frame.view(game));
    QList<ChartSeries> points;
    for (const Seat player : {seat, opponentOf(seat)})
        if (!game.isGoldfish(player))
            points << seriesByRound(
                worded(game.nameOf(player)), statistics.of(player),
                [](const RoundSummary& round) { return round.victoryPoints; }, Colors::of(palette()).series(player));
    QList<ChartSeries> owned;
    QList<ChartSeries> unspent;
    for (const Resource resource : {Resource::Factory, Resource::Infrastructure, Resource::Supply}) {
        const QString name = worded(orbat::nameOf(resource));
        owned << seriesByRound(name, statistics.of(seat),
                               [&](const RoundSummary& round) { return round.owned[resource]; });
        unspent << seriesByRound(name, statistics.of(seat),
                                 [&](const RoundSummary& round) { return round.unspent[resource]; });
    }

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(16);
    layout->addWidget(chartByRound(tr("Victory points"), ChartData::Shape::Lines, points), 0, 0);
    layout->addWidget(chartByRound(tr("Resources owned"), ChartData::Shape::Lines, owned), 0, 1);
    layout->addWidget(chartByRound(tr("Resources left unspent"), ChartData::Shape::StackedBars, unspent), 0, 2);
    layout->addWidget(makeLabel(tr("Cards that sat in hand"), TextStyle::Heading), 1, 0, 1, 3);
    layout->addWidget(makeIdleCards(game, statistics.of(seat), images), 2, 0, 1, 3);
    layout->setRowStretch(0, 1);
    layout->setRowStretch(2, 1);
}

QWidget* EndReport::makeIdleCards(const Game& game, const SeatStatistics& seat, CardImages& images) {
    const std::vector<CardId> idle = seat.idleCards();
    if (idle.empty())
        return makeLabel(tr("None: every card was played in the round in which it came."), TextStyle::Muted);
    auto* list = new QListWidget;
    list->setObjectName("idle-cards");
    list->setAccessibleName(tr("Cards that sat in hand"));
    (new CardDelegate(images, list))->setCardWidth(132);
    m_idleCards.reserve(idle.size());
    for (const CardId card : idle) {
        const Card& face = m_idleCards.emplace_back(game.card(card));
        const QString rounds = tr("%n round(s)", nullptr, seat.cards[card].idleRounds);
        auto* item = new QListWidgetItem(qs(face.name) + QStringLiteral(", ") + rounds, list);
        item->setData(CardDelegate::CardRole, QVariant::fromValue(&face));
        item->setData(CardDelegate::BadgeRole, rounds);
    }
    return list;
}

} // namespace orbat::hoi::ui
