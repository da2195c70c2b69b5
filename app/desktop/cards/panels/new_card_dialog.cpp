#include "app/desktop/cards/panels/new_card_dialog.h"

#include "app/desktop/cards/form/inputs.h"
#include "core/cards/card_limits.h"
#include "core/cards/fields/field.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace orbat {

NewCardDialog::NewCardDialog(const QString& title, std::vector<CardSet> sets, const std::string& set,
                             std::optional<QString> name, std::optional<Kind> kind, QWidget* parent)
    : QDialog(parent), m_sets(std::move(sets)), m_name(new QLineEdit(name.value_or(QString()), this)),
      m_kind(new ChoiceBox(worded(nameOf(Field::Kind)), this, [] {})), m_set(new ChoiceBox(tr("Set"), this, [] {})) {
    setWindowTitle(title);
    m_name->setMaxLength(cardLimits::nameLength);
    m_name->selectAll();
    m_kind->offer(wordChoices(std::array{Kind::Unit, Kind::Economy, Kind::Doctrine, Kind::Hq}),
                  spell(kind.value_or(Kind::Unit)));
    InputChoices choices;
    for (const CardSet& offered : m_sets)
        choices.push_back({offered.id, qs(offered.name)});
    m_set->offer(choices, set);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto allow = [this, buttons, needed = name.has_value()] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!needed || !this->name().empty());
    };
    connect(m_name, &QLineEdit::textChanged, this, allow);
    allow();

    auto* form = new QFormLayout(this);
    form->addRow(worded(nameOf(Field::Name)), m_name);
    form->addRow(m_kind->accessibleName(), m_kind);
    form->addRow(m_set->accessibleName(), m_set);
    form->addRow(buttons);
    form->setRowVisible(m_name, name.has_value());
    form->setRowVisible(m_kind, kind.has_value());
    setMinimumWidth(380);
}

std::string NewCardDialog::name() const {
    return m_name->text().simplified().toStdString();
}

Kind NewCardDialog::kind() const {
    return *m_kind->word<Kind>();
}

const CardSet& NewCardDialog::set() const {
    return m_sets[static_cast<std::size_t>(m_set->currentIndex())];
}

} // namespace orbat
