#pragma once

#include "database/formats/decks/quick_entry.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;

namespace orbat {

class DeckDocument;

/// A line in which "4 partisan" and Enter add four copies. It shows what Enter would do, and asks when that is in
/// doubt.
class QuickEntryBox : public QWidget {
    Q_OBJECT

public:
    explicit QuickEntryBox(DeckDocument& document, QWidget* parent = nullptr);

Q_SIGNALS:
    void cardChosen(const orbat::DeckEntry& card);
    void codeEntered(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offerChoices();
    void showNote(const QString& text);
    [[nodiscard]] QString doubt() const;
    void enter();
    void take(int choice);

    DeckDocument& m_document;
    QLineEdit* m_line;
    QLabel* m_note;
    QListWidget* m_choices;
    QuickEntry m_entry;
};

} // namespace orbat
