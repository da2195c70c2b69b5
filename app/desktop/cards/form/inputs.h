#pragma once

#include "app/common/text.h"
#include "app/desktop/faces/symbol_icon.h"
#include "app/render/symbols.h"
#include "core/cards/wording/names.h"

#include <QComboBox>
#include <QSpinBox>

#include <functional>
#include <vector>

class QToolButton;

// The small controls of the card form.

namespace orbat {

struct InputChoice {
    std::string value{};
    QString text{};
    QIcon icon{};
    bool heading = false; // It names the choices below it, and cannot be chosen.
};
using InputChoices = std::vector<InputChoice>;

/// A choice for each word, by its spelling. With `none`, the first choice is the empty value.
template <class Words>
InputChoices wordChoices(const Words& words, const QString& none = {}) {
    InputChoices choices;
    if (!none.isEmpty())
        choices.push_back({{}, none});
    for (const auto word : words) {
        choices.push_back({std::string(spell(word)), worded(nameOf(word))});
        if constexpr (std::is_same_v<decltype(word), const Token>)
            choices.back().icon = tokenIcon(word);
        else if constexpr (requires { symbolOf(word); })
            choices.back().icon = symbolIcon(symbolOf(word));
    }
    return choices;
}

/// The ids that `sets` declare, each once, after those given.
std::vector<std::string> withDeclared(std::vector<std::string> ids, std::span<const CardSet> sets,
                                      std::vector<Label> CardSet::*labels);

class ChoiceBox : public QComboBox {
public:
    /// `chosen` is called for the user's choices only.
    ChoiceBox(const QString& name, QWidget* parent, const std::function<void()>& chosen);

    void offer(const InputChoices& choices, std::string_view current);
    [[nodiscard]] std::string value() const { return currentData().toString().toStdString(); }
    template <class Enum>
    [[nodiscard]] std::optional<Enum> word() const {
        return parseWord<Enum>(value());
    }

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool m_awaitsFirstKey = false;
};

class NumberBox : public QSpinBox {
public:
    /// `changed` is called for the user's changes only.
    NumberBox(const QString& name, int least, int most, QWidget* parent, const std::function<void()>& changed);

    void showNumber(int number);
};

QToolButton* makeIconButton(const QString& iconName, const QString& name, QWidget* parent,
                            const std::function<void()>& clicked);

/// `input` under a small caption, which is its accessible name.
QWidget* withCaption(QWidget* input);

/// Makes Tab follow the layout, whatever the order in which the controls were made.
void orderTabsByLayout(QWidget* root);

} // namespace orbat
