#include "app/desktop/decks/formats/format_form.h"

#include "app/common/text.h"
#include "app/desktop/decks/formats/card_name_box.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace orbat {
namespace {

/// A spin box's value and a check box's state alike.
const char* settingProperty(const FormatSetting& setting) {
    return setting.isSwitch() ? "checked" : "value";
}

} // namespace

FormatForm::FormatForm(CataloguePtr catalogue, QWidget* parent)
    : QTabWidget(parent), m_catalogue(std::move(catalogue)), m_name(new QLineEdit), m_rules(new QComboBox),
      m_restrictions(new QTreeWidget), m_everySet(new QCheckBox(tr("Allow every set, future ones too"))),
      m_sets(new QListWidget), m_sideCards(new QTreeWidget) {
    m_name->setObjectName("formatName");
    m_rules->addItems({tr("Standard (2.0)"), tr("Classic")});
    QFormLayout* limits = addFormTab(tr("Limits"));
    limits->addRow(tr("Name"), m_name);
    limits->addRow(tr("Rules"), m_rules);
    addSettings(*limits, FormatSetting::Section::Deck);

    m_restrictions->setObjectName("formatBans");
    m_restrictions->setHeaderLabels({tr("Card"), tr("Copies")});
    addCardTab(tr("Bans"), tr("A card is banned, or held to a number of copies, by its name in every set."),
               m_restrictions, [this](const Card& card) {
                   if (m_restrictions->findItems(qs(card.name), Qt::MatchFixedString).isEmpty())
                       addRestriction({card.name, 0});
               });
    addSetsTab();
    m_sideCards->setObjectName("formatSideCards");
    m_sideCards->setHeaderLabels({tr("Card"), tr("Set")});
    addCardTab(tr("Side cards"), tr("Players can always buy these, without drawing them."), m_sideCards,
               [this](const Card& card) {
                   if (std::ranges::count(format().sideCards, card.ref()) == 0)
                       addSideCard(card.ref());
               });
    addSettings(*addFormTab(tr("Options")), FormatSetting::Section::Options);
    connect(m_name, &QLineEdit::textEdited, this, &FormatForm::renamed);
}

QFormLayout* FormatForm::addFormTab(const QString& title) {
    auto* page = new QWidget;
    addTab(page, title);
    return new QFormLayout(page);
}

void FormatForm::addSettings(QFormLayout& form, FormatSetting::Section section) {
    for (const FormatSetting& setting : formatSettings()) {
        if (setting.section != section)
            continue;
        QWidget* field = nullptr;
        if (setting.isSwitch()) {
            form.addRow(field = new QCheckBox(worded(setting.label)));
        } else {
            auto* number = new QSpinBox;
            number->setRange(setting.least, setting.most);
            number->setMaximumWidth(110);
            form.addRow(worded(setting.label), field = number);
        }
        field->setObjectName("format-" + qs(setting.key));
        m_settings.emplace_back(&setting, field);
    }
}

void FormatForm::addCardTab(const QString& title, const QString& help, QTreeWidget* list,
                            const std::function<void(const Card&)>& add) {
    list->setAccessibleName(title);
    list->setRootIsDecorated(false);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->resizeSection(1, 140);
    auto* names = new CardNameBox(m_catalogue);
    names->setObjectName(list->objectName() + "Name");
    auto* remove = new QPushButton(icon("remove"), tr("Remove"));
    remove->setAutoDefault(false);
    remove->setEnabled(false);
    connect(names, &CardNameBox::cardAdded, this, add);
    connect(list, &QTreeWidget::currentItemChanged, remove,
            [remove](const QTreeWidgetItem* item) { remove->setEnabled(item != nullptr); });
    connect(remove, &QPushButton::clicked, list, [list] { delete list->currentItem(); });

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(makeLabel(help, TextStyle::Muted));
    column->addWidget(names);
    column->addWidget(list, 1);
    column->addWidget(remove, 0, Qt::AlignRight);
    addTab(page, title);
}

void FormatForm::addSetsTab() {
    m_sets->setAccessibleName(tr("Sets"));
    connect(m_everySet, &QCheckBox::toggled, m_sets, &QWidget::setDisabled);
    // No set at all would be stored as every set, so the last one stays.
    connect(m_sets, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        if (m_sets->hasFocus() && format().sets.empty())
            item->setCheckState(Qt::Checked);
    });
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(m_everySet);
    column->addWidget(m_sets);
    addTab(page, tr("Sets"));
}

void FormatForm::addRestriction(const Restriction& restriction) {
    auto* copies = new QSpinBox;
    copies->setRange(0, mostRestrictedCopies);
    copies->setSpecialValueText(tr("Banned"));
    copies->setValue(restriction.copies);
    copies->setAccessibleName(qs(restriction.name));
    m_restrictions->setItemWidget(new QTreeWidgetItem(m_restrictions, {qs(restriction.name)}), 1, copies);
}

void FormatForm::addSideCard(const CardRef& card) {
    const Card* known = m_catalogue->find(card);
    auto* item = new QTreeWidgetItem(m_sideCards, {qs(known != nullptr ? known->name : card.id), qs(card.set)});
    item->setData(0, Qt::UserRole, qs(card.id));
    if (known == nullptr)
        item->setIcon(0, icon(Tone::Warning));
}

void FormatForm::showSets(const Format& format) {
    std::vector<std::string> ids = format.sets; // Also those that the library lacks.
    for (const CardSet& set : m_catalogue->sets()) {
        if (std::ranges::count(format.sets, set.id) == 0)
            ids.push_back(set.id);
    }
    m_sets->clear();
    for (const std::string& id : ids) {
        const CardSet* set = m_catalogue->findSet(id);
        auto* item = new QListWidgetItem(qs(set != nullptr ? set->name : id), m_sets);
        item->setData(Qt::UserRole, qs(id));
        item->setCheckState(format.sets.empty() || std::ranges::count(format.sets, id) > 0 ? Qt::Checked
                                                                                           : Qt::Unchecked);
    }
    m_everySet->setChecked(format.sets.empty());
}

void FormatForm::setFormat(const Format& format) {
    m_format = format;
    m_name->setText(qs(format.name));
    m_rules->setCurrentIndex(static_cast<int>(format.rules));
    for (const auto& [setting, field] : m_settings)
        field->setProperty(settingProperty(*setting), setting->get(format));
    m_restrictions->clear();
    for (const Restriction& restriction : format.restrictions)
        addRestriction(restriction);
    m_sideCards->clear();
    for (const CardRef& card : format.sideCards)
        addSideCard(card);
    showSets(format);
}

Format FormatForm::format() const {
    Format format{.id = m_format.id,
                  .name = m_name->text().simplified().toStdString(),
                  .rules = static_cast<RuleSet>(m_rules->currentIndex()),
                  .builtIn = m_format.builtIn};
    for (const auto& [setting, field] : m_settings)
        setting->set(format, field->property(settingProperty(*setting)).toInt());
    for (int row = 0; row < m_restrictions->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_restrictions->topLevelItem(row);
        format.restrictions.push_back(
            {item->text(0).toStdString(), m_restrictions->itemWidget(item, 1)->property("value").toInt()});
    }
    for (int row = 0; row < m_sideCards->topLevelItemCount(); ++row) {
        const QTreeWidgetItem* item = m_sideCards->topLevelItem(row);
        format.sideCards.push_back({item->text(1).toStdString(), item->data(0, Qt::UserRole).toString().toStdString()});
    }
    for (int row = 0; !m_everySet->isChecked() && row < m_sets->count(); ++row) {
        if (m_sets->item(row)->checkState() == Qt::Checked)
            format.sets.push_back(m_sets->item(row)->data(Qt::UserRole).toString().toStdString());
    }
    return format;
}

void FormatForm::focusName() {
    setCurrentIndex(0);
    m_name->setFocus();
    m_name->selectAll();
}

} // namespace orbat
