#include "app/desktop/table/hoi/panels/prompt_bar.h"

#include "app/common/text.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/table/hoi/panels/option_list.h"
#include "app/desktop/widgets/labels.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace orbat::hoi::ui {
namespace {

/// How to give the answer, where the question does not make that plain.
QString usualAnswer(Step step) {
    switch (step) {
    case Step::Draw:
        return PromptBar::tr("Click your deck to draw.");
    case Step::Armament:
        return PromptBar::tr("Click a lit card, or drag it to a line.");
    case Step::Battle:
        return PromptBar::tr("Click a lit doctrine.");
    case Step::Fire:
        return PromptBar::tr("Point at a unit to see what its tokens would do.");
    default:
        return {};
    }
}

QString howToAnswer(const View& view, const Scene& scene) {
    const auto offers = [&](Verb verb) {
        return std::ranges::any_of(scene.cards, [verb](const TableCard& card) {
            return std::ranges::count(card.moves, verb, &Action::verb) > 0;
        });
    };
    QStringList ways{usualAnswer(view.step())};
    if (view.step() == Step::Respond && offers(Verb::Play))
        ways << PromptBar::tr("You may play a lit HQ first.");
    if (std::ranges::any_of(scene.cards, &TableCard::isUsable))
        ways << PromptBar::tr("Click a card marked “Use” for its ability.");
    if (offers(Verb::Scrap))
        ways << PromptBar::tr("Right-click a card to discard it from its line.");
    return ways.join(u' ').trimmed();
}

} // namespace

PromptBar::PromptBar(QWidget* parent)
    : QFrame(parent), m_text(new QLabel), m_options(new OptionList),
      m_delegate(new QPushButton(tr("Do it for me"))), m_other{new QPushButton, {}}, m_done{new QPushButton,
                                                                                            Action::done()} {
    makePanel(this);
    setMinimumHeight(3 * fontMetrics().height() + 10);
    m_text->setObjectName("prompt");
    m_text->setWordWrap(true);
    m_text->setTextFormat(Qt::RichText);
    m_text->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_delegate->setObjectName("delegate");

    m_delegate->setToolTip(tr("The bot takes this step for you") + QStringLiteral(" (A)"));
    m_other.button->setObjectName("other-move");
    m_done.button->setObjectName("done");
    m_done.button->setToolTip(QStringLiteral("D"));
    makePrimary(m_done.button);

    auto* layout = new QHBoxLayout;
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(10, 2, 8, 2);
    rows->setSpacing(2);
    rows->addLayout(layout);
    rows->addWidget(m_options);
    layout->setSpacing(6);
    layout->addWidget(m_text, 1);
    for (QPushButton* button : {m_delegate, m_other.button, m_done.button}) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setMinimumHeight(2 * fontMetrics().height());
        layout->addWidget(button);
        button->hide(); // Until there is a question.
    }
    for (MoveButton* move : {&m_other, &m_done})
        connect(move->button, &QPushButton::clicked, this, [this, move] { Q_EMIT chosen(move->action); });
    // Not the buttons' own shortcuts, which would take the focus from the cards.
    new QShortcut(Qt::Key_A, m_delegate, m_delegate, &QPushButton::click);
    new QShortcut(Qt::Key_D, m_done.button, m_done.button, &QPushButton::click);
    connect(m_options, &OptionList::chosen, this, &PromptBar::chosen);
    connect(m_delegate, &QPushButton::clicked, this, &PromptBar::delegated);
    connect(m_text, &QLabel::linkActivated, this, &PromptBar::ruleRequested);
}

void PromptBar::ask(const View& view, const Scene& scene, std::optional<Action> hint) {
    const Prompt prompt = view.game().prompt(view);
    const QString rule = worded(msg("Table", "Rule %1").arg(prompt.rule)).toHtmlEscaped().replace(u' ', QChar::Nbsp);
    m_text->setText(QStringLiteral("<b>%1</b> %2 <a href=\"%3\">%4</a>")
                        .arg(worded(prompt.text).toHtmlEscaped(), howToAnswer(view, scene).toHtmlEscaped(),
                             qs(prompt.rule), prompt.rule.empty() ? QString() : rule));
    m_delegate->show();
    m_delegate->setEnabled(true);
    std::vector<Action> options;
    m_other.action = Action::done();
    for (const Action action : scene.plainMoves) {
        if (action.verb == Verb::Option)
            options.push_back(action);
        else if (action != Action::done())
            m_other.action = action;
    }
    m_options->offer(view, options, hint);
    m_other.button->setVisible(m_other.action != Action::done());
    m_done.button->setVisible(view.allows(Action::done()));
    for (const MoveButton& move : {m_other, m_done}) {
        if (move.button->isHidden())
            continue;
        move.button->setEnabled(true);
        move.button->setText(asButtonText(worded(view.game().describe(view, move.action))));
        move.button->setIcon(move.action == hint ? icon("hint") : QIcon());
    }
}

void PromptBar::changeEvent(QEvent* event) {
    // A link takes its colour from the palette only when its text is set.
    if (event->type() == QEvent::PaletteChange) {
        const QString text = m_text->text();
        m_text->clear();
        m_text->setText(text);
    }
    QFrame::changeEvent(event);
}

void PromptBar::tell(const QString& text) {
    m_text->setText(text.toHtmlEscaped());
    m_options->hide();
    // Hidden rather than disabled buttons would make the bar flicker at every forced step.
    for (QPushButton* button : {m_delegate, m_other.button, m_done.button})
        button->setEnabled(false);
}

} // namespace orbat::hoi::ui
