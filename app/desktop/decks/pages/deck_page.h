#pragma once

#include <QWidget>

namespace orbat {

class DeckDocument;

/// A page that shows the open deck, and does no work while it is hidden.
class DeckPage : public QWidget {
    Q_OBJECT

public:
    explicit DeckPage(DeckDocument& document, QWidget* parent = nullptr);

protected:
    /// Called when the page is in view and the deck has changed since the last call.
    virtual void showDeck() = 0;
    void invalidate();
    void showEvent(QShowEvent* event) override;
    [[nodiscard]] DeckDocument& document() const { return m_document; }

private:
    DeckDocument& m_document;
    bool m_stale = true;
};

} // namespace orbat
