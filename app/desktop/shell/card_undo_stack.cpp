#include "app/desktop/shell/card_undo_stack.h"

#include "app/desktop/shell/library_session.h"
#include "core/support/try.h"

#include <algorithm>

namespace orbat {
namespace {

/// Holds the changes that reverse its last direction, so undo and redo are the same act.
class CardCommand : public QUndoCommand {
public:
    CardCommand(CardUndoStack& stack, LibrarySession& session, CardChanges undoing, const QString& text,
                QString mergeKey)
        : QUndoCommand(text), m_stack(stack), m_session(session), m_mergeKey(std::move(mergeKey)) {
        m_steps.push_back(std::move(undoing));
    }

    void undo() override { reverse(); }
    void redo() override {
        if (!std::exchange(m_justWritten, false))
            reverse();
    }

    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto* later = static_cast<const CardCommand*>(other);
        if (later->m_mergeKey != m_mergeKey)
            return false;
        m_steps.insert(m_steps.begin(), later->m_steps.begin(), later->m_steps.end());
        return true;
    }

private:
    void reverse() {
        const Library& library = m_session.library();
        std::vector<CardChanges> reversal;
        const Result<> written = library.transaction([&]() -> Result<> {
            for (const CardChanges& step : m_steps) {
                ORBAT_TRY(CardChanges back, library.cards().apply(step));
                reversal.push_back(std::move(back));
            }
            return {};
        });
        if (!written) {
            setObsolete(true); // The stack has moved on, and the library has not.
            Q_EMIT m_stack.failed(written.error());
            return;
        }
        std::ranges::reverse(reversal);
        m_steps = std::move(reversal);
        m_session.refresh();
    }

    CardUndoStack& m_stack;
    LibrarySession& m_session;
    std::vector<CardChanges> m_steps;
    QString m_mergeKey;
    bool m_justWritten = true;
};

} // namespace

CardUndoStack::CardUndoStack(LibrarySession& session, QObject* parent) : QUndoStack(parent), m_session(session) {}

Result<> CardUndoStack::apply(const CardChanges& changes, const QString& text, const QString& mergeKey) {
    ORBAT_TRY(CardChanges undoing, m_session.library().cards().apply(changes));
    if (!undoing.empty())
        push(new CardCommand(*this, m_session, std::move(undoing), text, mergeKey));
    m_session.refresh();
    return {};
}

void CardUndoStack::record(CardChanges undoing, const QString& text) {
    if (!undoing.empty())
        push(new CardCommand(*this, m_session, std::move(undoing), text, {}));
}

} // namespace orbat
