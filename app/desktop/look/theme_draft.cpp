#include "app/desktop/look/theme_draft.h"

#include <algorithm>

namespace orbat {

/// Themes share the bytes of their pictures and fonts, so a whole copy is cheap.
class ThemeDraft::Step : public QUndoCommand {
public:
    Step(ThemeDraft& draft, const QString& what, State after, QString gesture)
        : QUndoCommand(what), m_draft(draft), m_before{draft.m_theme, draft.m_kind, draft.m_box},
          m_after(std::move(after)), m_gesture(std::move(gesture)) {}

    void undo() override { m_draft.restore(m_before); }
    void redo() override { m_draft.restore(m_after); }

    [[nodiscard]] int id() const override { return m_gesture.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto* later = static_cast<const Step*>(other);
        if (later->m_gesture != m_gesture || later->m_after.kind != m_after.kind || later->m_after.box != m_after.box)
            return false;
        m_after = later->m_after;
        setObsolete(m_after.theme == m_before.theme);
        return true;
    }

private:
    ThemeDraft& m_draft;
    State m_before;
    State m_after;
    QString m_gesture;
};

ThemeDraft::ThemeDraft(Theme theme, QObject* parent) : QObject(parent), m_theme(std::move(theme)) {}

void ThemeDraft::select(std::optional<Kind> kind, int box) {
    if (kind != m_kind || box != m_box)
        restore({m_theme, kind, box});
}

void ThemeDraft::restore(const State& state) {
    m_theme = state.theme;
    m_kind = state.kind;
    m_box = m_kind && state.box < std::ssize(m_theme.frame(*m_kind).boxes) ? state.box : -1;
    Q_EMIT changed();
}

void ThemeDraft::push(const QString& what, State next, const QString& gesture) {
    if (next.theme != m_theme)
        m_history.push(new Step(*this, what, std::move(next), gesture));
}

FrameStyle* ThemeDraft::frameIn(Theme& theme) const {
    return m_kind ? &theme.frames[static_cast<std::size_t>(*m_kind)] : nullptr;
}

FaceBox* ThemeDraft::boxIn(Theme& theme) const {
    return m_box >= 0 ? &frameIn(theme)->boxes[static_cast<std::size_t>(m_box)] : nullptr;
}

void ThemeDraft::edit(const QString& what, const Edit& change, const QString& gesture) {
    Theme next = m_theme;
    change(next);
    push(what, {std::move(next), m_kind, m_box}, gesture);
}

void ThemeDraft::editBox(const QString& what, const Edit& change, const QString& gesture) {
    const auto alsoOnOtherKinds = [&](Theme& theme) {
        const FaceBox before = *boxIn(theme);
        change(theme);
        for (FrameStyle& frame : theme.frames) {
            if (m_allKinds && &frame != frameIn(theme))
                std::ranges::replace(frame.boxes, before, *boxIn(theme));
        }
    };
    if (m_box >= 0)
        edit(what, alsoOnOtherKinds, gesture);
}

void ThemeDraft::addBox(const FaceBox& box) {
    Theme next = m_theme;
    for (FrameStyle& frame : next.frames) {
        const bool wanted = &frame == frameIn(next) || (m_allKinds && box.mayRepeat());
        if (wanted && std::ssize(frame.boxes) < mostBoxesOnFace)
            frame.boxes.push_back(box);
    }
    const int last = m_kind ? static_cast<int>(frameIn(next)->boxes.size()) - 1 : -1;
    push(tr("Add a box"), {std::move(next), m_kind, last}, {});
}

void ThemeDraft::removeBox() {
    if (m_box < 0)
        return;
    Theme next = m_theme;
    const FaceBox removed = *boxIn(next);
    for (FrameStyle& frame : next.frames) {
        if (&frame == frameIn(next))
            frame.boxes.erase(frame.boxes.begin() + m_box);
        else if (m_allKinds)
            std::erase(frame.boxes, removed);
    }
    push(tr("Remove a box"), {std::move(next), m_kind, -1}, {});
}

void ThemeDraft::moveBox(int step) {
    Theme next = m_theme;
    if (m_box < 0 || m_box + step < 0 || m_box + step >= std::ssize(frameIn(next)->boxes))
        return;
    std::swap(*boxIn(next), *(boxIn(next) + step));
    push(tr("Change the order of boxes"), {std::move(next), m_kind, m_box + step}, {});
}

} // namespace orbat
