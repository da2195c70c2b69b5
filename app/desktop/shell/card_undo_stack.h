#pragma once

#include "database/store/repositories/card_repository.h"

#include <QUndoStack>

namespace orbat {

class LibrarySession;

/// The one undo history of sets and cards, which the editor and imports share.
class CardUndoStack : public QUndoStack {
    Q_OBJECT

public:
    explicit CardUndoStack(LibrarySession& session, QObject* parent = nullptr);

    /// Writes the changes, refreshes the session, and adds an undo step. A step that follows one with the same
    /// `mergeKey` joins it.
    Result<> apply(const CardChanges& changes, const QString& text, const QString& mergeKey = {});
    /// Adds an undo step for what a job has already written; `undoing` is what `CardRepository::apply` returned.
    void record(CardChanges undoing, const QString& text);

Q_SIGNALS:
    /// An undo or a redo could not be written.
    void failed(const orbat::Problems& problems);

private:
    LibrarySession& m_session;
};

} // namespace orbat
