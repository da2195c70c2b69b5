#pragma once

#include "app/desktop/match/common/pace.h"
#include "core/games/hoi/table/battle_report.h"

#include <QObject>
#include <QRect>
#include <QTimer>

#include <deque>

namespace orbat {
class Banner;
class CardImages;
} // namespace orbat

namespace orbat::hoi::ui {

class Herald;
class LargeCard;

/// Shows what has happened: the opponent's cards large and one by one, new rounds and VP, and how an attack ended.
class Newsreel : public QObject {
    Q_OBJECT

public:
    /// Its widgets lie on `field`.
    Newsreel(CardImages& images, QWidget* field);

    /// `live` is false in a replay or a rewound game, which never wait for the news.
    void tell(const View& view, std::span<const Event> events, Pace pace, bool live);
    /// For the side that is not looking, so that its report is whole when the table turns.
    void overhear(const View& view, std::span<const Event> events) { m_reports[view.seat()].read(view, events); }
    void place(const QRect& lines);
    /// Takes everything down.
    void dismiss();
    /// Ends the wait for what is on show. False if there is none.
    bool skip();

    /// Whether the game should wait a moment, for a card on show or the end of a battle.
    [[nodiscard]] bool isShowing() const { return m_showTime.isActive(); }

Q_SIGNALS:
    /// The game need wait for it no longer.
    void eased();

private:
    struct Play {
        Card card;
        QString words;
    };
    void showPlay();
    void showNext();
    void showResult(const Game& game, const BattleReport& report);
    void dismissResults();

    LargeCard* m_spotlight;
    Herald* m_herald;
    Banner* m_result;
    std::array<BattleReport, 2> m_reports; // By viewer.
    std::deque<Play> m_plays;
    QTimer m_showTime;
    int m_cardTime = 0;
    QRect m_lines;
    QStringList m_results; // Since they were last dismissed.
};

} // namespace orbat::hoi::ui
