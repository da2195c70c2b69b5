#include "app/desktop/shell/card_undo_stack.h"

#include "app/desktop/jobs/job_bar.h"
#include "app/desktop/shell/library_session.h"
#include "core/support/try.h"

#include <QApplication>
#include <QEventLoop>

#include <algorithm>

namespace orbat {
namespace {

using ChangeList = std::vector<CardChanges>;

/// Returns the changes that take these back.
Result<ChangeList> writeChanges(const Library& library, const ChangeList& changes,
                                const std::function<Result<>(const Library&)>& more, Progress* progress) {
    ChangeList reversal;
    ORBAT_CHECK(library.transaction([&]() -> Result<> {
        for (const CardChanges& step : changes) {
            ORBAT_TRY(CardChanges back, library.cards().apply(step, CardOrigin::Edit, progress));
            reversal.push_back(std::move(back));
        }
        return more ? more(library) : Result<>();
    }));
    std::ranges::reverse(reversal);
    return reversal;
}

/// Holds the changes that take back whatever it wrote last, so undo and redo are the same act.
class CardCommand : public QUndoCommand {
public:
    CardCommand(CardUndoStack& stack, LibrarySession& session, CardChanges undoing, LibrarySteps more,
                const QString& text, QString mergeKey)
        : QUndoCommand(text), m_stack(stack), m_session(session), m_more(std::move(more)),
          m_mergeKey(std::move(mergeKey)) {
        m_changes.push_back(std::move(undoing));
    }

    void undo() override { setWritten(false); }
    void redo() override { setWritten(true); }

    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto* later = static_cast<const CardCommand*>(other);
        if (later->m_mergeKey != m_mergeKey)
            return false;
        m_changes.insert(m_changes.begin(), later->m_changes.begin(), later->m_changes.end());
        return true;
    }

private:
    void setWritten(bool written) {
        if (written == m_written)
            return;
        const auto& more = written ? m_more.redo : m_more.undo;
        const bool large = cardsTouched() > mostCardsWithoutAJob;
        Result<ChangeList> reversal =
            large ? writeInJob(more) : writeChanges(m_session.library(), m_changes, more, nullptr);
        if (!reversal) {
            // QUndoStack moves its index even after a failure, so move it back. That writes nothing.
            QMetaObject::invokeMethod(&m_stack, written ? &QUndoStack::undo : &QUndoStack::redo, Qt::QueuedConnection);
            Q_EMIT m_stack.failed(reversal.error());
            return;
        }
        m_changes = std::move(*reversal);
        m_written = written;
        if (large)
            m_session.refreshInBackground();
        else
            m_session.refresh();
    }

    [[nodiscard]] std::size_t cardsTouched() const {
        std::size_t cards = 0;
        for (const CardChanges& step : m_changes) {
            cards += step.cards.size() + step.removedCards.size();
            for (const std::string& set : step.removedSets)
                cards += m_session.catalogueIsWhole() ? m_session.catalogue()->cardsOf(set).size()
                                                      : mostCardsWithoutAJob + 1;
        }
        return cards;
    }

    /// QUndoStack needs the outcome before this returns, so it waits behind a dialog that blocks the window.
    Result<ChangeList> writeInJob(const std::function<Result<>(const Library&)>& more) {
        Result<ChangeList> reversal = cancelledFailure();
        QEventLoop waiting;
        const auto work = [path = m_session.path(), &changes = m_changes, more](Progress& progress) {
            return Library::connect(path).and_then(
                [&](const Library& library) { return writeChanges(library, changes, more, &progress); });
        };
        followInDialog(runJob(&waiting, work,
                              [&](Result<ChangeList> result) {
                                  reversal = std::move(result);
                                  waiting.quit();
                              }),
                       QApplication::activeWindow(), text());
        waiting.exec();
        return reversal;
    }

    CardUndoStack& m_stack;
    LibrarySession& m_session;
    ChangeList m_changes;
    LibrarySteps m_more;
    QString m_mergeKey;
    bool m_written = true;
};

} // namespace

CardUndoStack::CardUndoStack(LibrarySession& session, QObject* parent) : QUndoStack(parent), m_session(session) {}

Result<> CardUndoStack::apply(CardChanges changes, const QString& text, const QString& mergeKey) {
    if (!changes.base)
        changes.base = m_session.catalogue();
    ORBAT_TRY(CardChanges undoing, m_session.library().cards().apply(changes));
    if (!undoing.empty())
        push(new CardCommand(*this, m_session, std::move(undoing), {}, text, mergeKey));
    m_session.refresh();
    return {};
}

void CardUndoStack::record(CardChanges undoing, const QString& text, LibrarySteps more) {
    if (!undoing.empty() || more.undo)
        push(new CardCommand(*this, m_session, std::move(undoing), std::move(more), text, {}));
}

} // namespace orbat
