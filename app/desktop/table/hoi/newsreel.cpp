#include "app/desktop/table/hoi/newsreel.h"

#include "app/common/text.h"
#include "app/desktop/table/hoi/field/herald.h"
#include "app/desktop/table/hoi/panels/large_card.h"
#include "app/desktop/widgets/banner.h"
#include "core/games/hoi/match/card_notes.h"

#include <QPushButton>

namespace orbat::hoi::ui {
namespace {

/// The card that an event plays, or attacks or defends with.
CardId cardPlayedIn(const Event& event) {
    if (const auto* attacked = event.as<event::Attacked>())
        return attacked->doctrine.card;
    if (const auto* defended = event.as<event::Defended>())
        return defended->doctrine.card;
    return event.as<event::Discarded>() || event.as<event::Revealed>() ? noCard : cardToReadIn(event);
}

} // namespace

Newsreel::Newsreel(CardImages& images, QWidget* field)
    : QObject(field), m_spotlight(new LargeCard(images, field)), m_herald(new Herald(field)),
      m_result(new Banner(field)) {
    m_spotlight->setObjectName("spotlight");
    m_result->setObjectName("battle-result");
    m_showTime.setSingleShot(true);
    connect(&m_showTime, &QTimer::timeout, this, &Newsreel::showNext);
}

void Newsreel::tell(const View& view, std::span<const Event> events, Pace pace, bool live) {
    m_cardTime = live ? paced(pace, 1000) : 0;
    if (pace != Pace::Instant)
        m_herald->announce(view.game(), view.seat(), events);
    for (const Event& event : events)
        if (const CardId card = cardPlayedIn(event); m_cardTime > 0 && event.seat != view.seat() && card != noCard)
            m_plays.push_back({view.game().card(card), worded(narrate(view.game(), event, view.seat())->text)});
    if (m_spotlight->isHidden())
        showPlay();
    if (BattleReport& report = m_reports[view.seat()]; report.read(view, events))
        showResult(view.game(), report);
}

void Newsreel::showResult(const Game& game, const BattleReport& report) {
    constexpr qsizetype mostResults = 3; // Older ones are in the log.
    m_results << worded(Message::joined({report.headline(game), Message::joined(report.lines(game), " ")}, " "));
    m_results = m_results.last(std::min(mostResults, m_results.size()));
    m_result->showMessage(Tone::Info, m_results.join(u'\n'));
    // Later, because that deletes the button.
    const auto close = [this] { QTimer::singleShot(0, this, &Newsreel::dismissResults); };
    m_result->addButton(tr("Close"), close)->setFocusPolicy(Qt::TabFocus);
    if (report.wasFought() && m_cardTime > 0 && !isShowing())
        m_showTime.start(2 * m_cardTime);
}

void Newsreel::showPlay() {
    if (m_plays.empty())
        return m_spotlight->hide();
    m_spotlight->present(m_plays.front().card, m_plays.front().words, m_lines.size());
    m_plays.pop_front();
    m_showTime.start(m_cardTime);
    place(m_lines);
}

void Newsreel::place(const QRect& lines) {
    m_lines = lines;
    m_herald->setGeometry(lines.left(), lines.center().y() - 24, lines.width(), 48);
    const int width = std::min(lines.width(), m_results.size() > 1 ? 900 : 640);
    m_result->setGeometry(lines.right() - width + 1, lines.top(), width,
                          std::max(m_result->heightForWidth(width), m_result->minimumSizeHint().height()));
    m_spotlight->move(lines.left(), lines.top() + (lines.height() - m_spotlight->height()) / 2);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_herald, m_result, m_spotlight})
        if (!widget->isHidden())
            widget->raise();
}

bool Newsreel::skip() {
    const bool showing = isShowing();
    if (showing)
        showNext();
    return showing;
}

void Newsreel::showNext() {
    m_showTime.stop();
    showPlay();
    if (!isShowing())
        Q_EMIT eased();
}

void Newsreel::dismissResults() {
    m_results.clear();
    m_result->clear();
}

void Newsreel::dismiss() {
    m_plays.clear();
    m_showTime.stop();
    m_spotlight->hide();
    dismissResults();
}

} // namespace orbat::hoi::ui
