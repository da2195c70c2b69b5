#pragma once

#include "app/desktop/shell/desk.h"

#include <QTimer>
#include <QWidget>

class QTextBrowser;

namespace orbat {

class CardFace;

/// One card, large, above an explanation of all that is on it.
class CardPreview : public QWidget {
    Q_OBJECT

public:
    explicit CardPreview(Desk& desk, QWidget* parent = nullptr);

    /// A run of calls, as from typing or a held arrow key, is shown only now and then.
    void setCard(const DeckEntry& card);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void showCard();
    void explain(const Card& card);

    Desk& m_desk;
    DeckEntry m_card;
    QTimer m_soon;
    CardFace* m_face;
    QTextBrowser* m_legend;
};

} // namespace orbat
