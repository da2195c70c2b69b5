#pragma once

#include "app/desktop/shell/desk.h"

#include <QHash>
#include <QImage>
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

    /// The face follows at once. The explanation is slower to lay out, so it waits for a pause in typing.
    void setCard(const DeckEntry& card);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void showFace();
    void showLegend();
    void explain(const Card& card);

    Desk& m_desk;
    DeckEntry m_card;
    QTimer m_pause;
    QHash<QString, QImage> m_symbols;
    CardFace* m_face;
    QTextBrowser* m_legend;
};

} // namespace orbat
