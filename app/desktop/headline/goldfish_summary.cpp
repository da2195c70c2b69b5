#include "app/desktop/headline/goldfish_summary.h"

#include "app/common/text.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/labels.h"
#include "app/render/reports/report_text.h"
#include "core/lab/studies/goldfish.h"

#include <QGridLayout>
#include <QTimer>
#include <QToolButton>

namespace orbat {
namespace {

constexpr int headlineGames = 300;
constexpr int headlinePauseMs = 250;

QString withMargin(const lab::Mean& mean) {
    return QStringLiteral("%L1 ± %L2")
        .arg(mean.value(), 0, 'f', 1)
        .arg(std::max(0.1, mean.estimate().margin()), 0, 'f', 1);
}

} // namespace

GoldfishSummary::GoldfishSummary(Desk& desk, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_headline(makeLabel({})), m_details(makeLabel({}, TextStyle::Muted)),
      m_pause(new QTimer(this)) {
    m_headline->setObjectName("goldfishHeadline");
    auto* open = new QToolButton;
    open->setIcon(icon("lab"));
    open->setAutoRaise(true);
    open->setText(tr("Open in the lab"));
    open->setToolTip(open->text());
    connect(open, &QToolButton::clicked, this, [this] { m_desk.navigator.go(request::AnalyseDeck{m_id}); });
    setToolTip(tr("Games of the expert bot against an opponent who does nothing."));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(0);
    layout->addWidget(m_headline, 0, 0);
    layout->addWidget(m_details, 1, 0);
    layout->addWidget(open, 0, 1, 2, 1);

    m_pause->setSingleShot(true);
    m_pause->setInterval(headlinePauseMs);
    connect(m_pause, &QTimer::timeout, this, &GoldfishSummary::measure);
    connect(&desk.session, &LibrarySession::catalogueChanged, this, &GoldfishSummary::invalidate);
    connect(&desk.session, &LibrarySession::formatsChanged, this, &GoldfishSummary::invalidate);
}

void GoldfishSummary::setDeck(DeckId id, const Deck& deck) {
    const bool playsAlike = id == m_id && deck.main == m_deck.main && deck.format == m_deck.format;
    m_id = id;
    m_deck = deck;
    if (!playsAlike)
        invalidate();
}

void GoldfishSummary::showEvent(QShowEvent* /*event*/) {
    if (m_stale)
        m_pause->start();
}

void GoldfishSummary::invalidate() {
    if (m_job)
        m_job->abandon();
    m_stale = true;
    m_headline->setEnabled(false); // Greyed, not cleared, so that nothing jumps while cards are being added.
    m_pause->start();
}

void GoldfishSummary::measure() {
    if (!isVisible())
        return;
    m_stale = false;
    // One thread leaves the others to the builder.
    const lab::Study study{.catalogue = m_desk.session.catalogue(),
                           .format = m_desk.session.format(m_deck.format),
                           .games = headlineGames,
                           .threads = 1};
    m_job = runJob(
        this, [study, deck = m_deck](Progress& progress) { return lab::goldfishHeadline(study, deck, progress); },
        [this](const Result<lab::GoldfishHeadline>& result) { showResult(result); });
}

void GoldfishSummary::showResult(const Result<lab::GoldfishHeadline>& result) {
    m_headline->setEnabled(true);
    m_details->setToolTip(result ? QString() : asRichText(worded(result.error())));
    if (!result) {
        m_headline->setText(tr("Goldfish: no result"));
        m_details->setText(tr("The deck has cards that cannot be played."));
        return;
    }
    m_headline->setText(result->victoryRound.count < 2
                            ? tr("Goldfish: never reaches V-Day")
                            : tr("Goldfish: V-Day in round %1").arg(withMargin(result->victoryRound)));
    QStringList details;
    if (result->firstAttack.count >= 2)
        details.append(tr("First attack in round %1.").arg(withMargin(result->firstAttack)));
    if (result->finished.hits >= 2 && result->finished.hits < result->finished.trials)
        details.append(tr("Finishes %1 of games.").arg(lab::cellText(result->finished.estimate(), lab::Unit::Share)));
    if (details.isEmpty())
        details.append(tr("It needs a doctrine and units to fill it."));
    if (!result->unplayed.empty()) {
        details.append(tr("Some rules are not played."));
        m_details->setToolTip(asRichText(worded(result->unplayed.note())));
    }
    m_details->setText(details.join(' '));
}

} // namespace orbat
