#include "app/desktop/decks/formats/card_name_box.h"

#include "app/common/text.h"
#include "app/desktop/widgets/labels.h"
#include "core/decks/card_lookup.h"
#include "core/text/folding.h"
#include "core/text/name_matching.h"

#include <QCompleter>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QStringListModel>

namespace orbat {

CardNameBox::CardNameBox(CataloguePtr catalogue, QWidget* parent)
    : QWidget(parent), m_catalogue(std::move(catalogue)), m_name(new QLineEdit),
      m_suggestions(new QStringListModel(this)), m_fault(makeLabel({}, TextStyle::Muted)) {
    m_name->setPlaceholderText(tr("A card’s name"));
    m_name->setAccessibleName(m_name->placeholderText());
    auto* completer = new QCompleter(m_suggestions, this);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_name->setCompleter(completer);
    auto* button = new QPushButton(tr("Add"));
    button->setAutoDefault(false);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_name, 0, 0);
    grid->addWidget(button, 0, 1);
    grid->addWidget(m_fault, 1, 0, 1, 2);
    m_fault->hide();
    connect(m_name, &QLineEdit::textEdited, this, &CardNameBox::suggest);
    connect(button, &QPushButton::clicked, this, &CardNameBox::add);
}

/// Enter adds the card, and must not reach the dialog's Save.
void CardNameBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        add();
    else
        QWidget::keyPressEvent(event);
}

void CardNameBox::suggest() {
    constexpr int mostSuggested = 20;
    const std::string typed = fold(m_name->text().toStdString());
    const NamePart part(typed);
    QStringList names;
    for (const CatalogueCardPtr& entry : m_catalogue->cards()) {
        if (names.size() < mostSuggested && !typed.empty() && part.isIn(entry->foldedName))
            names << qs(entry->card.name + " (" + entry->card.set + ')');
    }
    m_suggestions->setStringList(names);
}

void CardNameBox::add() {
    if (m_name->text().trimmed().isEmpty())
        return;
    const Result<FoundCard> found = lookUpCard(*m_catalogue, m_name->text().toStdString());
    m_fault->setVisible(!found);
    if (!found) {
        m_fault->setText(worded(found.error()));
        return;
    }
    m_name->clear();
    Q_EMIT cardAdded(*found->card);
}

} // namespace orbat
