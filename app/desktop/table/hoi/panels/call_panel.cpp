#include "app/desktop/table/hoi/panels/call_panel.h"

#include "app/common/text.h"
#include "app/desktop/style/colors.h"
#include "app/desktop/style/flat_style.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace orbat::hoi::ui {

CallPanel::CallPanel(QWidget* parent) : QFrame(parent), m_text(new QLabel) {
    makePanel(this);
    m_text->setObjectName("prompt");
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignTop);
    m_text->setTextFormat(Qt::RichText);
    m_text->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_text->setFocusPolicy(Qt::TabFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(9, 6, 9, 7);
    column->setSpacing(4);
    column->addWidget(m_text, 1);
    addButton();
    connect(m_text, &QLabel::linkActivated, this, &CallPanel::ruleRequested);
}

void CallPanel::addButton() {
    const std::size_t index = m_buttons.size();
    auto* button = new QPushButton;
    m_buttons.push_back({button});
    button->setObjectName(index == 0 ? QStringLiteral("main") : QStringLiteral("other-%1").arg(index));
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (index == 0) {
        button->setFixedHeight(2 * fontMetrics().height() + 4);
    }
    static_cast<QBoxLayout*>(layout())->insertWidget(std::max(1, static_cast<int>(index)), button);
    connect(button, &QPushButton::clicked, this, [this, index] { std::function(m_buttons[index].answer.act)(); });
}

void CallPanel::present(const QString& html, const std::optional<Answer>& main, const std::vector<Answer>& others) {
    m_text->setText(html);
    while (m_buttons.size() <= others.size())
        addButton();
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        Button& button = m_buttons[index];
        const bool shown = index == 0 ? main.has_value() : index <= others.size();
        if (!shown && button.widget->hasFocus())
            parentWidget()->setFocus();
        // The main button keeps its room, so that no other ever comes to lie under a pointer that waits there.
        QSizePolicy policy = button.widget->sizePolicy();
        policy.setRetainSizeWhenHidden(index == 0 && !others.empty());
        button.widget->setSizePolicy(policy);
        button.widget->setVisible(shown);
        if (!shown)
            continue;
        button.answer = index == 0 ? *main : others[index - 1];
        const Answer& answer = button.answer;
        button.widget->setProperty(primaryProperty, index == 0 && !answer.costly);
        button.widget->setProperty("hinted", answer.hinted);
        button.widget->setEnabled(static_cast<bool>(answer.act));
        button.widget->setIcon(answer.hinted ? icon("hint") : answer.costly ? icon(Tone::Bad) : QIcon());
        button.widget->setAccessibleName(answer.label);
        button.widget->setToolTip(asRichText(QStringLiteral("%1 (%2)").arg(
            answer.label,
            index == 0 ? QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText) : QString::number(index))));
        button.widget->update();
    }
    settle(m_place);
}

void CallPanel::settle(const QRect& place) {
    constexpr int iconAndFrame = 52;
    m_place = place;
    for (const Button& button : m_buttons)
        button.widget->setText(
            asButtonText(fontMetrics().elidedText(button.answer.label, Qt::ElideRight, place.width() - iconAndFrame)));
    layout()->invalidate();
    // With no button, it is only as high as its words.
    if (std::ranges::all_of(m_buttons, &QWidget::isHidden, &Button::widget))
        return setGeometry(place.x(), place.y(), place.width(),
                           std::min(place.height(), m_text->heightForWidth(place.width() - 20) + 18));
    setGeometry(place.adjusted(0, std::clamp(place.height() - heightForWidth(place.width()), -place.top(), 0), 0, 0));
}

void CallPanel::ask(const Call& call, const Choice* hinted) {
    const auto answerOf = [&](const Choice& choice) {
        Answer answer{worded(choice.label), {}, choice.costly, &choice == hinted};
        if (choice.obstacle.empty())
            answer.act = [this, choice] { Q_EMIT chosen(choice); };
        return answer;
    };
    const QString rule =
        worded(msg("Table", "Rule %1").arg(call.prompt.rule)).toHtmlEscaped().replace(u' ', QChar::Nbsp);
    const Message& urgent = call.main && !call.main->obstacle.empty() ? call.main->obstacle : call.caution;
    const QString second =
        urgent.empty() ? worded(call.advice).toHtmlEscaped()
                       : QStringLiteral("<span style=\"color:%1\">%2</span>")
                             .arg(Colors::of(palette()).ink(Tone::Warning).name(), worded(urgent).toHtmlEscaped());
    std::vector<Answer> others;
    std::ranges::transform(call.others, std::back_inserter(others), answerOf);
    present(QStringLiteral("<b>%1</b> %2 <a href=\"%3\">%4</a>")
                .arg(worded(call.prompt.text).toHtmlEscaped(), second, qs(call.prompt.rule),
                     call.prompt.rule.empty() ? QString() : rule),
            call.main ? std::optional(answerOf(*call.main)) : std::nullopt, others);
}

void CallPanel::tell(const QString& text) {
    present(text.toHtmlEscaped(), {}, {});
}

void CallPanel::warn(const QString& warning, const std::function<void()>& goAhead,
                     const std::function<void()>& goBack) {
    present(QStringLiteral("<b style=\"color:%1\">%2</b>")
                .arg(Colors::of(palette()).ink(Tone::Bad).name(), warning.toHtmlEscaped()),
            Answer{tr("Go back"), goBack}, {{tr("Do it anyway"), goAhead, true}});
}

void CallPanel::press(std::size_t button) {
    if (button < m_buttons.size() && m_buttons[button].widget->isVisible())
        m_buttons[button].widget->click();
}

void CallPanel::changeEvent(QEvent* event) {
    // A link takes its colour from the palette only when its text is set.
    if (event->type() == QEvent::PaletteChange) {
        const QString text = m_text->text();
        m_text->clear();
        m_text->setText(text);
    }
    QFrame::changeEvent(event);
}

} // namespace orbat::hoi::ui
