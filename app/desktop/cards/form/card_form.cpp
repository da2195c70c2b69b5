#include "app/desktop/cards/form/card_form.h"

#include "app/desktop/cards/form/field_editor.h"
#include "app/desktop/cards/form/inputs.h"
#include "app/desktop/widgets/banner.h"
#include "app/desktop/widgets/labels.h"
#include "core/cards/abilities/card_abilities.h"
#include "core/cards/editing/card_edits.h"
#include "core/cards/editing/print_only_rules.h"
#include "core/cards/editing/unplayed.h"
#include "core/cards/fields/field_table.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace orbat {
namespace {

/// The costs, tech and armor share a row.
Field rowFieldOf(Field field) {
    return isNumberField(field) ? Field::Factory : field;
}

QString notesFor(Field row, const FieldProblems& problems) {
    QStringList lines;
    for (const FieldProblem& problem : problems) {
        if (rowFieldOf(problem.field) == row)
            lines.append(worded(problem.at({}).describe()));
    }
    lines.removeDuplicates();
    return lines.join('\n');
}

/// The ability's own box tells of the card's sentences.
std::vector<std::string> unplayedOfTraits(Card card, std::span<const CardSet> sets) {
    card.ability.clear();
    return unplayedSentences(card, sets);
}

} // namespace

CardForm::CardForm(Style style, QWidget* parent) : QScrollArea(parent), m_grid(new QGridLayout) {
    auto* page = new QWidget(this);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 4, 10, 4);
    column->addLayout(m_grid);
    column->addStretch();
    m_grid->setColumnStretch(1, 1);
    m_grid->setHorizontalSpacing(12);
    m_grid->setVerticalSpacing(6);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);

    const bool typed = style == Style::Typed;
    for (const FieldRow& row : fieldTable::rows) {
        const bool shown = row.forms == InForms::Both || (row.forms == InForms::FullOnly && !typed);
        if (shown && rowFieldOf(row.key) == row.key)
            addRow(row.key, makeFieldEditor(row.key, typed));
    }
}

void CardForm::addRow(Field field, FieldEditor* editor) {
    const std::size_t index = m_rows.size();
    QLabel* label = makeLabel(worded(field == Field::Factory ? msg("Field", "Cost") : nameOf(field)), TextStyle::Muted);
    label->setWordWrap(false);
    label->setMinimumHeight(QLineEdit().sizeHint().height());
    editor->setObjectName(qs(rowOf(field).spelling) + "Editor");
    auto* notes = new Banner(this);
    notes->setObjectName(editor->objectName() + "Notes");
    const int line = 2 * static_cast<int>(index);
    const bool captioned = isNumberField(field) || rowOf(field).holds<Resources>();
    m_grid->addWidget(label, line, 0, captioned ? Qt::AlignBottom : Qt::AlignTop);
    m_grid->addWidget(editor, line, 1);
    m_grid->addWidget(notes, line + 1, 1);
    m_rows.push_back({field, label, editor, notes});
    connect(editor, &FieldEditor::edited, this, [this, index] { takeEdit(m_rows[index]); });
}

void CardForm::setCard(const Card& card, const std::vector<CardSet>& sets) {
    m_card = m_ofOtherKinds = card;
    m_sets = sets;
    for (Row& row : m_rows) {
        row.unread.clear();
        if (usesField(card.kind, row.field))
            row.editor->load(m_card, m_sets);
    }
    showRows();
}

void CardForm::proposeName(const std::string& name) {
    m_card.name = name;
    FieldEditor* editor = m_rows.front().editor;
    editor->load(m_card, m_sets);
    if (editor->hasFocus())
        focusField(Field::Name);
    showRows();
}

void CardForm::focusField(Field field) {
    for (const Row& row : m_rows) {
        if (row.field != rowFieldOf(field))
            continue;
        row.editor->setFocus(Qt::TabFocusReason);
        if (auto* line = qobject_cast<QLineEdit*>(row.editor->focusProxy()))
            line->selectAll();
        ensureWidgetVisible(row.editor);
    }
}

void CardForm::takeEdit(Row& row) {
    const Card before = m_card;
    const Result<> stored = row.editor->store(m_card);
    row.unread = stored ? Problems() : stored.error();
    const bool newKind = m_card.kind != before.kind;
    if (newKind)
        changeKind(before);
    makeEffectsPlayable(m_card);
    // What an effect may do depends on these.
    const bool reshapes = row.field == Field::Phases || row.field == Field::Persistent || row.field == Field::Attacker;
    for (Row& other : m_rows) {
        if (&other == &row || !(newKind || (reshapes && other.field == Field::Effects)))
            continue;
        other.unread.clear();
        if (usesField(m_card.kind, other.field))
            other.editor->load(m_card, m_sets);
    }
    showRows();
    if (row.field == Field::Ability)
        keepInSight(row.editor);
    Q_EMIT edited(row.field);
}

/// Scrolls to all of an editor that has grown, once it has been laid out. Its top comes first.
void CardForm::keepInSight(const QWidget* editor) {
    constexpr int layoutDelayMs = 50;
    QTimer::singleShot(layoutDelayMs, this, [this, editor] {
        ensureVisible(0, editor->geometry().bottom(), 0, 2 * fontMetrics().height());
        ensureVisible(0, editor->geometry().top(), 0, 0);
    });
}

void CardForm::changeKind(Card before) {
    const Kind kind = m_card.kind;
    for (const Field field : allOf<Field>()) {
        if (usesField(before.kind, field))
            copyField(before, m_ofOtherKinds, field);
        else
            copyField(m_ofOtherKinds, before, field);
    }
    if (m_offerFor) {
        const Card offered = m_offerFor(before.kind);
        const Card next = m_offerFor(kind);
        for (const Field field : allOf<Field>()) {
            if (field != Field::Kind && sameField(before, offered, field))
                copyField(next, before, field);
        }
    }
    m_card = withKind(std::move(before), kind);
}

void CardForm::showRows() {
    m_problems.clear();
    for (const Row& row : m_rows) {
        for (const Problem& problem : row.unread)
            m_problems.push_back({row.field, -1, problem.cause, problem.remedy});
    }
    for (FieldProblem& problem : checkCard(m_card, m_sets))
        m_problems.push_back(std::move(problem));
    FieldProblems warnings = cardWarnings(m_card);
    for (const std::string& sentence : unplayedOfTraits(m_card, m_sets))
        warnings.push_back({Field::Traits, -1, describeUnplayed({&sentence, 1})});
    const std::optional<PrintOnlyRule> printOnly = findPrintOnlyRule(m_card, m_sets);
    for (const Row& row : m_rows) {
        row.editor->follow(m_card, m_sets);
        row.label->setVisible(usesField(m_card.kind, row.field));
        row.editor->setVisible(usesField(m_card.kind, row.field));
        const QString problems = notesFor(row.field, m_problems);
        const QString notes = problems.isEmpty() ? notesFor(row.field, warnings) : problems;
        if (row.field != Field::Ability || !notes.isEmpty()) // That box describes itself.
            (row.editor->focusProxy() != nullptr ? row.editor->focusProxy() : row.editor)
                ->setAccessibleDescription(notes);
        if (notes.isEmpty() && printOnly && printOnly->source.field == row.field)
            offerAsAbility(*row.notes, *printOnly);
        else if (notes.isEmpty())
            row.notes->clear();
        else
            row.notes->showMessage(problems.isEmpty() ? Tone::Warning : Tone::Bad, notes);
    }
    orderTabsByLayout(widget());
}

void CardForm::offerAsAbility(Banner& notes, const PrintOnlyRule& rule) {
    const QString source = worded(rule.source.label());
    notes.showMessage(rule.repeats ? Tone::Info : Tone::Warning,
                      (rule.repeats ? tr("“%1” repeats what the card does. As the ability, the rule is printed once.")
                       : rule.playsWhole ? tr("“%1” is not played here, but would play as the ability.")
                                         : tr("“%1” reads like a rule, but is not played here."))
                          .arg(source));
    notes
        .addButton(tr("Make it the ability"),
                   [this, source = rule.source] {
                       Card card = m_card;
                       moveToAbility(card, source);
                       setCard(card, m_sets);
                       focusField(Field::Ability);
                       Q_EMIT edited(Field::Ability);
                   })
        ->setObjectName("makeAbility");
}

} // namespace orbat
