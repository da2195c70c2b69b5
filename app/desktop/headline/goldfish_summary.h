#pragma once

#include "app/desktop/jobs/job.h"
#include "app/desktop/shell/desk.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QTimer;

namespace orbat {

namespace lab {
struct GoldfishHeadline;
}

/// How fast a deck wins against a goldfish, measured again in the background whenever the deck or its cards change.
class GoldfishSummary : public QWidget {
    Q_OBJECT

public:
    explicit GoldfishSummary(Desk& desk, QWidget* parent = nullptr);

    void setDeck(DeckId id, const Deck& deck);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void invalidate();
    void measure();
    void showResult(const Result<lab::GoldfishHeadline>& result);

    Desk& m_desk;
    DeckId m_id = 0;
    Deck m_deck;
    bool m_stale = false;
    QLabel* m_headline;
    QLabel* m_details;
    QTimer* m_pause;
    QPointer<Job> m_job;
};

} // namespace orbat
