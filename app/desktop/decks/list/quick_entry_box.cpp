#include "app/desktop/decks/list/quick_entry_box.h"

#include "app/common/text.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/labels.h"
#include "core/cards/fields/typed_text.h"
#include "core/cards/wording/names.h"
#include "core/decks/resolve.h"
#include "database/formats/decks/deck_code.h"
#include "database/formats/io/limits.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

namespace orbat {

QuickEntryBox::QuickEntryBox(DeckDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_line(new QLineEdit), m_note(makeLabel({})), m_choices(new QListWidget) {
    m_line->setObjectName("quickEntry");
    m_line->setAccessibleName(tr("Add cards by name"));
    m_line->setPlaceholderText(tr("Add cards: 4 partisan, Enter"));
    m_line->setToolTip(
        tr("A number and a part of a name add that card. With a minus, as in “-1 factory”, they remove it."));
    m_line->addAction(icon("add"), QLineEdit::LeadingPosition);
    m_line->setClearButtonEnabled(true);
    m_line->setMaxLength(limits::deckCodeLetters);
    m_note->setObjectName("quickEntryNote");
    m_choices->setObjectName("quickEntryChoices");
    m_choices->setAccessibleName(tr("Cards with such a name"));
    m_choices->setFocusPolicy(Qt::NoFocus);
    m_choices->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_line->installEventFilter(this);
    setFocusProxy(m_line);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    for (QWidget* part : std::initializer_list<QWidget*>{m_line, m_note, m_choices})
        column->addWidget(part);

    connect(m_line, &QLineEdit::textChanged, this, &QuickEntryBox::offerChoices);
    connect(&document, &DeckDocument::changed, this, &QuickEntryBox::offerChoices);
    connect(m_choices, &QListWidget::clicked, this, [this](const QModelIndex& index) { take(index.row()); });
    connect(m_choices, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && m_line->hasFocus())
            Q_EMIT cardChosen(m_entry.choices[static_cast<std::size_t>(row)].card);
    });
    offerChoices();
}

/// While nothing is typed, Undo and Redo are those of the deck.
bool QuickEntryBox::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !m_line->text().isEmpty())
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

void QuickEntryBox::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        enter();
    else if ((key == Qt::Key_Down || key == Qt::Key_Up) && m_choices->count() > 0)
        m_choices->setCurrentRow(
            std::clamp(m_choices->currentRow() + (key == Qt::Key_Down ? 1 : -1), 0, m_choices->count() - 1));
    else if (key == Qt::Key_Escape)
        m_line->clear();
    else
        QWidget::keyPressEvent(event);
}

void QuickEntryBox::offerChoices() {
    constexpr int mostRows = 6;
    const std::string line = m_line->text().toStdString();
    const Catalogue& catalogue = m_document.catalogue();
    const bool isCode = holdsDeckCode(line);
    m_choices->setCurrentRow(-1);
    m_choices->clear();
    m_entry = isCode ? QuickEntry() : readQuickEntry(line, m_document.deck().main, catalogue);
    for (const DeckEdit& choice : m_entry.choices) {
        const Card& card = *catalogue.find(choice.card.card);
        const std::string source = nameIsShared(catalogue, card) ? " (" + card.set + ')' : "";
        m_choices->addItem((choice.copies < 0 ? QStringLiteral("−") : QStringLiteral("+")) +
                           qs(std::to_string(std::abs(choice.copies)) + "  " + card.name + source + " · ") +
                           worded(factionName(card.faction, catalogue.sets())));
    }
    m_choices->setFixedHeight(std::min(mostRows, m_choices->count()) * std::max(0, m_choices->sizeHintForRow(0)) +
                              2 * m_choices->frameWidth());
    m_choices->setVisible(m_choices->count() > 0);
    if (m_entry.isCertain())
        m_choices->setCurrentRow(0);
    showNote(isCode ? tr("This is a deck code. Enter opens it as a new deck.") : doubt());
}

QString QuickEntryBox::doubt() const {
    const QString name = qs(excerpt(m_entry.name));
    if (name.isEmpty() || m_entry.isCertain())
        return {};
    if (m_entry.noCopies)
        return tr("0 copies add nothing. To remove copies, begin with a minus.");
    if (m_entry.choices.empty())
        return m_entry.removes ? tr("The deck has no card like “%1”.").arg(name)
                               : tr("The library has no card like “%1”.").arg(name);
    return m_entry.misspelt
               ? tr("No card is called “%1”. If you mean one of these, choose it with ↓ and Enter.").arg(name)
               : tr("“%1” could be several cards. Choose one with ↓ and Enter.").arg(name);
}

void QuickEntryBox::showNote(const QString& text) {
    m_note->setText(text);
    m_note->setVisible(!text.isEmpty());
    m_line->setAccessibleDescription(text);
}

void QuickEntryBox::enter() {
    // While a large library is loading, a name that seems certain may not be.
    m_document.session().wholeCatalogue();
    if (const QString text = m_line->text(); holdsDeckCode(text.toStdString())) {
        const DeckId before = m_document.id();
        Q_EMIT codeEntered(text);
        if (m_document.id() != before)
            m_line->clear();
    } else if (m_choices->currentRow() >= 0) {
        take(m_choices->currentRow());
    } else {
        QAccessibleEvent alert(m_note, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void QuickEntryBox::take(int choice) {
    const DeckEdit edit = m_entry.choices[static_cast<std::size_t>(choice)];
    m_line->clear();
    m_line->setFocus();
    m_document.addCopies(edit.card, std::max(edit.copies, -copiesIn(m_document.deck().main, edit.card)));
    Q_EMIT cardChosen(edit.card);
}

} // namespace orbat
