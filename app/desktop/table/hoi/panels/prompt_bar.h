#pragma once

#include "app/desktop/table/hoi/scene/scene.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace orbat::hoi::ui {

class OptionList;

/// Says what is being asked and by which rule, and holds the moves that belong to no card.
class PromptBar : public QFrame {
    Q_OBJECT

public:
    explicit PromptBar(QWidget* parent = nullptr);

    void ask(const View& view, const Scene& scene, std::optional<Action> hint);
    void tell(const QString& text);

Q_SIGNALS:
    void chosen(orbat::hoi::Action action);
    void delegated();
    void ruleRequested(const QString& number);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct MoveButton {
        QPushButton* button = nullptr;
        Action action;
    };

    QLabel* m_text;
    OptionList* m_options;
    QPushButton* m_delegate;
    MoveButton m_other;
    MoveButton m_done;
};

} // namespace orbat::hoi::ui
