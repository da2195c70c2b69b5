#pragma once

#include "core/games/hoi/game.h"

#include <QWidget>

class QPushButton;

namespace orbat::hoi::ui {

/// A button for each answer to "choose one" or "you may", on the keys 1 to 9. Hidden while there is none.
class OptionList : public QWidget {
    Q_OBJECT

public:
    explicit OptionList(QWidget* parent = nullptr);

    void offer(const View& view, std::span<const Action> options, std::optional<Action> hint);

Q_SIGNALS:
    void chosen(orbat::hoi::Action action);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addButton();
    void fitTexts();

    std::vector<QPushButton*> m_buttons; // They are kept, as one may be what led to the next question.
    std::vector<Action> m_options;
};

} // namespace orbat::hoi::ui
