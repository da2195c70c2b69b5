#include "app/desktop/cards/sets/sets_page.h"

#include "app/desktop/cards/form/inputs.h"
#include "app/desktop/cards/sets/labels_table.h"
#include "app/desktop/cards/sets/trait_ability_pane.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "core/cards/card_limits.h"
#include "core/cards/fields/field.h"
#include "core/cards/fields/typed_text.h"

#include <QFormLayout>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QToolButton>

#include "app/desktop/look/theme_editor.h"
#include "app/desktop/style/icons.h"
#include <QPushButton>
#include <algorithm>

namespace orbat {
SetsPage::SetsPage(Desk& desk, CardCommands& commands, QWidget* parent)
    : CardsView(parent), m_desk(desk), m_commands(commands), m_list(new QListWidget(this)),
      m_details(new QWidget(this)), m_name(new QLineEdit(this)), m_id(makeLabel({}, TextStyle::Muted, this)),
      m_description(new QPlainTextEdit(this)), m_theme(new QPushButton(icon("picture"), tr("Design the look…"), this)),
      m_factions(new LabelsTable(tr("Factions"), tr("Add faction"), this)),
      m_traits(new LabelsTable(worded(nameOf(Field::Traits)), tr("Add trait"), this)),
      m_traitAbility(new TraitAbilityPane(this)) {
    buildDetails();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(16);
    row->addLayout(buildList(), 2);
    row->addWidget(m_details, 5);
    setFocusProxy(m_list);
    orderTabsByLayout(this);
}

QLayout* SetsPage::buildList() {
    m_list->setObjectName("setList");
    m_list->setAccessibleName(tr("Sets"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr)
            Q_EMIT setChosen(item->data(Qt::UserRole).toString().toStdString());
    });
    auto* buttons = new QHBoxLayout;
    QToolButton* adding = makeIconButton("add", tr("New set"), this, [this] { addSet(); });
    adding->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    buttons->addWidget(adding);
    buttons->addStretch();
    buttons->addWidget(makeIconButton("up", tr("Raise priority"), this, [this] { move(-1); }));
    buttons->addWidget(makeIconButton("down", tr("Lower priority"), this, [this] { move(1); }));
    buttons->addWidget(makeIconButton("copy", tr("Copy set"), this, [this] { copySet(); }));
    buttons->addWidget(makeIconButton("delete", tr("Delete set"), this, [this] {
        if (!m_set.id.empty())
            m_commands.deleteSet(std::string(m_set.id));
    }));
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addLayout(buttons);
    column->addWidget(m_list);
    column->addWidget(
        makeLabel(tr("When a deck list names a card that several sets have, the highest set wins."), TextStyle::Muted));
    return column;
}

void SetsPage::buildDetails() {
    m_name->setObjectName("setName");
    m_name->setMaxLength(cardLimits::nameLength);
    m_description->setTabChangesFocus(true);
    m_description->setFixedHeight(fontMetrics().lineSpacing() * 3 + 18);
    m_factions->setObjectName("factions");
    m_traits->setObjectName("declaredTraits");
    connect(m_name, &QLineEdit::editingFinished, this, &SetsPage::savePending);
    connect(m_factions, &LabelsTable::edited, this,
            [this](const std::vector<Label>& labels) { change([&](CardSet& set) { set.factions = labels; }); });
    connect(m_traits, &LabelsTable::edited, this,
            [this](const std::vector<Label>& labels) { change([&](CardSet& set) { set.traits = labels; }); });
    connect(m_traits, &LabelsTable::currentChanged, this, [this] {
        m_traitAbility->flush();
        showTraitAbility();
    });
    connect(m_traitAbility, &TraitAbilityPane::edited, this, &SetsPage::saveTraitAbility);

    auto* form = new QFormLayout;
    form->addRow(worded(nameOf(Field::Name)), m_name);
    form->addRow(worded(nameOf(Field::Id)), m_id);
    form->addRow(tr("Description"), m_description);
    m_theme->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(m_theme, &QPushButton::clicked, this, [this] { (new ThemeEditor(m_desk, m_set.id, this))->open(); });
    form->addRow(tr("Theme"), m_theme);
    auto* column = new QVBoxLayout(m_details);
    column->setContentsMargins({});
    column->addLayout(form);
    column->addWidget(m_factions, 2);
    auto* traits = new QHBoxLayout;
    traits->setSpacing(12);
    traits->addWidget(m_traits, 1);
    traits->addWidget(m_traitAbility, 1);
    column->addLayout(traits, 3);
}

void SetsPage::showSet(const std::string& id) {
    const Catalogue& catalogue = *m_desk.session.catalogue();
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > std::ssize(catalogue.sets()))
        delete m_list->takeItem(0);
    int row = 0;
    for (const CardSet& set : catalogue.sets()) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        const QString size = tr("%n card(s)", nullptr, static_cast<int>(catalogue.cardsOf(set.id).size()));
        item->setText(qs(set.name) + '\n' + (set.builtIn ? size + " · " + tr("Built in") : size));
        item->setData(Qt::UserRole, qs(set.id));
        if (set.id == id)
            m_list->setCurrentRow(row);
        ++row;
    }
    const CardSet* stored = catalogue.findSet(id);
    const CardSet before = std::exchange(m_set, stored != nullptr ? *stored : CardSet());
    m_details->setEnabled(stored != nullptr);
    m_id->setText(qs(m_set.id));
    // Text that is being typed stays when something else changes.
    if (before.id != m_set.id || before.name != m_set.name)
        m_name->setText(qs(m_set.name));
    if (before.id != m_set.id || before.description != m_set.description)
        m_description->setPlainText(qs(m_set.description));
    m_factions->setLabels(m_set.factions);
    m_traits->setLabels(m_set.traits);
    showTraitAbility();
}

void SetsPage::showTraitAbility() {
    m_traitAbility->showTrait(m_traits->current(), m_set.id, *m_desk.session.catalogue());
}

/// The keys typed into one trait's ability are one step to undo.
void SetsPage::saveTraitAbility(const std::string& setId, const std::string& trait, const std::string& ability) {
    const CardSet* stored = m_desk.session.catalogue()->findSet(setId);
    CardSet set = stored != nullptr ? *stored : CardSet();
    if (const auto label = std::ranges::find(set.traits, trait, &Label::id); label != set.traits.end()) {
        label->ability = ability;
        m_commands.saveSet(set, tr("Edit “%1”").arg(qs(label->name)), qs(setId + "\ntrait\n" + trait));
    }
}

void SetsPage::change(const std::function<void(CardSet&)>& edit) {
    CardSet set = m_set;
    edit(set);
    if (!m_set.id.empty() && set != m_set && !m_commands.saveSet(set, tr("Edit “%1”").arg(qs(set.name))))
        showSet(std::exchange(m_set, {}).id);
}

void SetsPage::savePending() {
    m_traitAbility->flush();
    if (m_name->text().trimmed().isEmpty())
        m_name->setText(qs(m_set.name));
    change([this](CardSet& set) {
        if (m_name->text() != qs(set.name))
            set.name = m_name->text().simplified().toStdString();
        if (m_description->document()->isModified())
            set.description = cleanText(m_description->toPlainText().toStdString());
        m_description->document()->setModified(false);
    });
}

bool SetsPage::eventFilter(QObject* watched, QEvent* event) {
    if ((watched == m_description || watched == m_traitAbility->focusProxy()) && event->type() == QEvent::FocusOut)
        savePending();
    return CardsView::eventFilter(watched, event);
}

void SetsPage::addSet() {
    const CardSet set = m_commands.newSet(QInputDialog::getText(this, tr("New set"), worded(nameOf(Field::Name))));
    if (!set.id.empty() && m_commands.saveSet(set, CardCommands::tr("Add “%1”").arg(qs(set.name))))
        Q_EMIT setChosen(set.id);
}

void SetsPage::copySet() {
    if (m_set.id.empty())
        return;
    const QString name = CardCommands::tr("%1 (copy)").arg(qs(m_set.name));
    const CardSet copy = m_commands.newSet(
        QInputDialog::getText(this, tr("Copy set"), worded(nameOf(Field::Name)), QLineEdit::Normal, name));
    if (!copy.id.empty() && m_commands.copySet(m_set.id, copy))
        Q_EMIT setChosen(copy.id);
}

void SetsPage::move(int places) {
    std::vector<std::string> ids;
    for (const CardSet& set : m_desk.session.catalogue()->sets())
        ids.push_back(set.id);
    const int from = m_list->currentRow();
    if (from < 0 || from + places < 0 || from + places >= std::ssize(ids))
        return;
    std::iter_swap(ids.begin() + from, ids.begin() + from + places);
    m_commands.orderSets(ids);
}

} // namespace orbat
