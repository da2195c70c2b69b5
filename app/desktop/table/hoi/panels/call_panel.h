#pragma once

#include "core/games/hoi/table/call.h"

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace orbat::hoi::ui {

/// Says what is being asked and by which rule, and holds the answers that belong to no card.
class CallPanel : public QFrame {
    Q_OBJECT

public:
    explicit CallPanel(QWidget* parent);

    /// `hinted` is the choice that a hint has named, if any.
    void ask(const Call& call, const Choice* hinted);
    void tell(const QString& text);
    /// Asks before a step that does harm. The main button goes back.
    void warn(const QString& warning, const std::function<void()>& goAhead, const std::function<void()>& goBack);

    /// 0 is the main button, and the others count from the top. Nothing happens if there is none such.
    void press(std::size_t button);
    /// It grows upwards from this place if its words need more room.
    void settle(const QRect& place);

Q_SIGNALS:
    void chosen(const orbat::hoi::Choice& choice);
    void ruleRequested(const QString& number);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Answer {
        QString label;
        std::function<void()> act;
        bool costly = false;
        bool hinted = false;
    };
    struct Button {
        QPushButton* widget;
        Answer answer{};
    };
    void present(const QString& html, const std::optional<Answer>& main, const std::vector<Answer>& others);
    void addButton();

    QLabel* m_text;
    std::vector<Button> m_buttons; // The main one first. They are kept, as one may be what led to the next question.
    QRect m_place;
};

} // namespace orbat::hoi::ui
