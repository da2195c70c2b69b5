#pragma once

#include "database/formats/themes/theme.h"

#include <QUndoStack>

#include <functional>

namespace orbat {

/// A theme that is being edited, with its undo history and the frame and box that are selected in it.
class ThemeDraft : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Theme&)>;

    explicit ThemeDraft(Theme theme, QObject* parent = nullptr);

    [[nodiscard]] const Theme& theme() const { return m_theme; }
    [[nodiscard]] QUndoStack& history() { return m_history; }

    /// None for the back.
    [[nodiscard]] std::optional<Kind> kind() const { return m_kind; }
    /// -1 for none.
    [[nodiscard]] int boxIndex() const { return m_box; }
    void select(std::optional<Kind> kind, int box = -1);
    /// The selected frame and box of a theme, or null.
    [[nodiscard]] FrameStyle* frameIn(Theme& theme) const;
    [[nodiscard]] FaceBox* boxIn(Theme& theme) const;

    /// Whether a box is also added to the other kinds of card, and changed on those that have the very same.
    void setEditsAllKinds(bool all) { m_allKinds = all; }

    /// Edits that follow each other with the same `gesture` are one step to undo.
    void edit(const QString& what, const Edit& change, const QString& gesture = {});
    /// The same for an edit of the selected box.
    void editBox(const QString& what, const Edit& change, const QString& gesture = {});
    void addBox(const FaceBox& box);
    void removeBox();
    /// Towards the front for a positive step.
    void moveBox(int step);

Q_SIGNALS:
    void changed();

private:
    class Step;
    struct State {
        Theme theme;
        std::optional<Kind> kind;
        int box;
    };

    void restore(const State& state);
    void push(const QString& what, State next, const QString& gesture);

    Theme m_theme;
    std::optional<Kind> m_kind = Kind::Unit;
    int m_box = -1;
    bool m_allKinds = true;
    QUndoStack m_history;
};

} // namespace orbat
