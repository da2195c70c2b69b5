#pragma once

#include "core/cards/abilities/card_abilities.h"

#include <QPlainTextEdit>

#include <functional>

class QCompleter;
class QStringListModel;

namespace orbat {

/// The text box of an ability. It grows with its text, underlines what cannot be played, and completes words.
/// Places in the text are in bytes of UTF-8, as the grammar gives them.
class AbilityBox : public QPlainTextEdit {
    Q_OBJECT

public:
    using Completer = std::function<AbilityCompletions(std::string_view text, std::size_t cursor)>;

    AbilityBox(Completer complete, QWidget* parent);

    [[nodiscard]] std::string words() const { return toPlainText().toStdString(); }
    void markObjections(const std::vector<Passage>& passages);
    void replace(std::size_t begin, std::size_t end, const QString& text);
    /// Leaves Enter to the page. Shift+Enter still begins a line.
    void passOnEnter() { m_passesOnEnter = true; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QTextCursor selectionOf(std::size_t begin, std::size_t end) const;
    void offerCompletions(bool asked);
    void takeCompletion(const QString& choice);
    void fitHeight();

    Completer m_complete;
    QStringListModel* m_choices;
    QCompleter* m_completer;
    QTextCursor m_completing; // What a completion replaces.
    bool m_passesOnEnter = false;
};

} // namespace orbat
