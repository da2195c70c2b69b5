#include "app/desktop/table/hoi/review_panel.h"

#include "app/common/text.h"
#include "app/desktop/jobs/job.h"
#include "app/desktop/jobs/job_bar.h"
#include "app/desktop/match/common/match_controller.h"
#include "app/desktop/widgets/chart.h"
#include "app/desktop/widgets/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace orbat::hoi::ui {

ReviewPanel::ReviewPanel(const CardMatch& match, MatchController& controller, QWidget* parent)
    : QWidget(parent), m_controller(controller) {
    auto* bar = new JobBar;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(bar, 0, Qt::AlignTop);
    bar->follow(runJob(
                    this,
                    [game = match.sharedGame(), decisions = match.decisionsOf(controller.viewer())](
                        Progress& progress) { return debrief(*game, decisions, progress); },
                    [this](const Debrief& review) { present(review); }),
                tr("Reviewing your decisions…"));
}

void ReviewPanel::present(const Debrief& review) {
    ChartData data{.title = tr("Your chance of winning, at each of your decisions"),
                   .shape = ChartData::Shape::Lines,
                   .series = {{.name = tr("Chance of winning")}},
                   .percent = true,
                   .axisTitle = tr("Round")};
    for (const ReviewedDecision& decision : review.decisions) {
        data.categories << QString::number(decision.round);
        data.series[0].values << decision.chance;
    }
    auto* chart = new Chart;
    chart->setObjectName("win-chances");
    chart->setData(std::move(data));
    connect(chart, &Chart::activated, this, [this, decisions = review.decisions](int category) {
        m_controller.seek(decisions[static_cast<std::size_t>(category)].position);
    });

    const std::vector<ReviewedDecision> costliest = review.costliest(3);
    auto* lessons = new QHBoxLayout;
    for (const ReviewedDecision& decision : costliest)
        lessons->addWidget(makeLesson(decision, lessons->count() + 1), 1);
    if (costliest.empty())
        lessons->addWidget(makeLabel(tr("The review found no decision with a clearly better move.")));
    auto* column = static_cast<QBoxLayout*>(layout());
    column->addWidget(chart, 1);
    column->addWidget(makeLabel(tr("Your costliest decisions"), TextStyle::Heading));
    column->addLayout(lessons);
    column->addWidget(makeLabel(tr("Each move was judged by what you could know then, and not by how the cards fell."),
                                TextStyle::Muted));
}

QWidget* ReviewPanel::makeLesson(const ReviewedDecision& decision, int number) {
    const auto percent = [](double share) { return qRound(100 * std::min(1.0, share)); };
    auto* playOn = new QPushButton(tr("Play on from here"));
    playOn->setObjectName(QStringLiteral("retry-%1").arg(number));
    connect(playOn, &QPushButton::clicked, &m_controller, [controller = &m_controller, position = decision.position] {
        controller->seek(position);
        if (controller->isReplay())
            controller->takeOver();
    });
    const QString when = decision.round == 0 ? tr("Setup") : worded(msg("Table", "Round %1").arg(decision.round));
    auto* panel = new QFrame;
    makePanel(panel);
    auto* column = new QVBoxLayout(panel);
    column->addWidget(makeLabel(tr("%1: %2 % instead of %3 %")
                                    .arg(when)
                                    .arg(percent(decision.chance))
                                    .arg(percent(decision.chance + decision.cost)),
                                TextStyle::Heading));
    column->addWidget(makeLabel(tr("You chose: %1").arg(worded(decision.played)), TextStyle::Muted));
    column->addWidget(makeLabel(tr("Better: %1").arg(worded(decision.better))));
    column->addStretch();
    column->addWidget(playOn, 0, Qt::AlignLeft);
    return panel;
}

} // namespace orbat::hoi::ui
