#include "app/desktop/decks/list/legality_panel.h"

#include "app/common/text.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/banner.h"
#include "app/desktop/widgets/labels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace orbat {
namespace {

/// More problems than this usually mean a list for another game. The deck list still marks every card.
constexpr std::size_t mostProblemsShown = 100;
constexpr std::size_t mostCardsLinked = 30;

QString cardLink(const Pile& cards, std::size_t index) {
    return "<a href='" + QString::number(index) + "'>" + qs(cards[index].name).toHtmlEscaped() + "</a>";
}

/// Rich text in which each card is a link: where the text names it, or else after the text.
QString withCardLinks(const QString& text, const Pile& cards) {
    const QString name = cards.size() == 1 ? qs(cards.front().name) : QString();
    const qsizetype place = text.indexOf(name);
    if (!name.isEmpty() && place >= 0)
        return text.left(place).toHtmlEscaped() + cardLink(cards, 0) + text.mid(place + name.size()).toHtmlEscaped();
    QStringList links;
    for (std::size_t i = 0; i < std::min(cards.size(), mostCardsLinked); ++i)
        links << cardLink(cards, i);
    if (cards.size() > mostCardsLinked)
        links << "…";
    return text.toHtmlEscaped() + ' ' + links.join(", ");
}

} // namespace

Tone toneOf(Verdict verdict) {
    return verdict == Verdict::Legal ? Tone::Good : verdict == Verdict::Unknown ? Tone::Info : Tone::Bad;
}

LegalityPanel::LegalityPanel(DeckDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_verdict(new Banner), m_findings(new QScrollArea) {
    setObjectName("legality");
    m_verdict->setObjectName("verdict");
    m_findings->setAccessibleName(tr("Problems and warnings"));
    m_findings->setWidgetResizable(true);
    m_findings->setFrameShape(QFrame::NoFrame);
    m_findings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_verdict);
    column->addWidget(m_findings);
    connect(&document, &DeckDocument::changed, this, &LegalityPanel::rebuild);
}

void LegalityPanel::setHeightLimit(int height) {
    m_heightLimit = height;
    fitHeight();
}

void LegalityPanel::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    fitHeight();
}

void LegalityPanel::fitHeight() {
    // A legal deck has only warnings, which get half the room.
    const int limit = m_document.legality().legal() ? m_heightLimit / 2 : m_heightLimit;
    const QWidget* content = m_findings->widget();
    m_findings->setFixedHeight(content != nullptr ? std::clamp(content->heightForWidth(width()), 0, limit) : 0);
}

void LegalityPanel::rebuild() {
    const Legality& legality = m_document.legality();
    m_verdict->showMessage(toneOf(legality.verdict()), worded(describeVerdict(legality, m_document.format())));

    auto* content = new QWidget;
    auto* list = new QVBoxLayout(content);
    list->setContentsMargins(4, 2, 4, 0);
    list->setSpacing(6);
    for (std::size_t i = 0; i < std::min(legality.problems.size(), mostProblemsShown); ++i)
        addProblem(*list, legality.problems[i]);
    if (legality.problems.size() > mostProblemsShown)
        list->addWidget(makeLabel("…"));
    addWarnings(*list);

    // The button that caused this may be among the old widgets.
    const bool hadFocus = m_findings->isAncestorOf(QApplication::focusWidget());
    const int scroll = m_findings->verticalScrollBar()->value();
    if (QWidget* old = m_findings->takeWidget()) {
        old->hide();
        old->deleteLater();
    }
    m_findings->setWidget(content);
    content->setAutoFillBackground(false);
    fitHeight();
    m_findings->verticalScrollBar()->setValue(scroll);
    QWidget* previous = m_findings;
    for (QWidget* child : content->findChildren<QWidget*>()) {
        if (child->focusPolicy() != Qt::NoFocus)
            setTabOrder(std::exchange(previous, child), child);
    }
    if (auto* next = content->findChild<QAbstractButton*>(); hadFocus && next != nullptr)
        next->setFocus();
}

QVBoxLayout* LegalityPanel::addFinding(QVBoxLayout& list, Tone tone, const QString& text, const Pile& cards) {
    auto* mark = new QLabel;
    mark->setPixmap(icon(tone).pixmap(QSize(16, 16), devicePixelRatio()));
    auto* body = new QVBoxLayout;
    body->setSpacing(3);
    auto* words = new QLabel(withCardLinks(text, cards));
    words->setTextFormat(Qt::RichText);
    words->setWordWrap(true);
    if (!cards.empty())
        words->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    connect(words, &QLabel::linkActivated, this,
            [this, cards](const QString& link) { Q_EMIT cardChosen(cards[link.toUInt()]); });
    body->addWidget(words);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(mark, 0, Qt::AlignTop);
    row->addLayout(body, 1);
    list.addLayout(row);
    return body;
}

void LegalityPanel::addProblem(QVBoxLayout& list, const DeckProblem& problem) {
    const QString text = worded(problem.describe());
    QVBoxLayout* body = addFinding(list, problem.undecided ? Tone::Info : Tone::Bad, text, problem.cards);

    const int room = width() - 50;
    QHBoxLayout* row = nullptr;
    int used = 0;
    const auto addButton = [&](const QString& label) {
        auto* button =
            new QPushButton(asButtonText(fontMetrics().elidedText(label, Qt::ElideRight, std::max(room - 30, 100))));
        button->setObjectName("fix-" + qs(spell(problem.rule)));
        button->setAccessibleDescription(text);
        button->setFixedHeight(fontMetrics().height() + 6);
        used += button->sizeHint().width() + 4;
        if (row == nullptr || used > room) {
            body->addLayout(row = new QHBoxLayout);
            row->addStretch();
            used = button->sizeHint().width();
        }
        row->insertWidget(row->count() - 1, button);
        return button;
    };
    for (const DeckFix& fix : problem.fixes) {
        QPushButton* button = addButton(worded(fix.label));
        if (problem.rule == DeckRule::SingleFaction)
            button->setToolTip(tr("The other factions’ cards go to the maybe pile."));
        connect(button, &QPushButton::clicked, this, [this, fix] { m_document.apply(fix.edits, worded(fix.label)); });
    }
    if (problem.undecided) {
        connect(addButton(tr("Transcribe…")), &QPushButton::clicked, this,
                [this, set = problem.cards.front().card.set] { Q_EMIT transcriptionWanted(set); });
    }
}

void LegalityPanel::addWarnings(QVBoxLayout& list) {
    const std::vector<DeckWarning>& warnings = m_document.warnings();
    if (warnings.empty())
        return;
    auto* heading = new QToolButton;
    heading->setObjectName("warnings");
    heading->setAutoRaise(true);
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setIcon(icon(m_warningsOpen ? "down" : "right"));
    heading->setIconSize({12, 12});
    heading->setText(worded(msgPlural("Decks", "%n warning(s)").count(std::ssize(warnings))));
    connect(heading, &QToolButton::clicked, this, [this] {
        m_warningsOpen = !m_warningsOpen;
        rebuild();
    });
    list.addWidget(heading, 0, Qt::AlignLeft);
    for (std::size_t i = 0; m_warningsOpen && i < std::min(warnings.size(), mostProblemsShown); ++i)
        addFinding(list, Tone::Warning, worded(warnings[i].message), warnings[i].cards);
}

} // namespace orbat
