#pragma once

#include "database/store/library.h"

#include <QUndoStack>

namespace orbat {

class LibrarySession;

/// Larger changes are written off the UI thread.
inline constexpr std::size_t mostCardsWithoutAJob = 2000;

/// A change that `CardChanges` cannot express, in both directions. The steps may run on any thread.
struct LibrarySteps {
    std::function<Result<>(const Library&)> redo{};
    std::function<Result<>(const Library&)> undo{};
};

/// The one undo history of sets and cards, which the editor and imports share.
class CardUndoStack : public QUndoStack {
    Q_OBJECT

public:
    explicit CardUndoStack(LibrarySession& session, QObject* parent = nullptr);

    /// Writes the changes, refreshes the session, and adds an undo step. A step that follows one with the same
    /// `mergeKey` joins it. Changes without a base are taken to be based on the session's catalogue.
    Result<> apply(CardChanges changes, const QString& text, const QString& mergeKey = {});
    /// Adds one undo step for what has already been written; `undoing` is what `CardRepository::apply` returned.
    void record(CardChanges undoing, const QString& text, LibrarySteps more = {});

Q_SIGNALS:
    /// An undo or a redo could not be written. The step stays where it was, to be tried again.
    void failed(const orbat::Problems& problems);

private:
    LibrarySession& m_session;
};

} // namespace orbat
