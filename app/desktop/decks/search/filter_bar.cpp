#include "app/desktop/decks/search/filter_bar.h"

#include "app/common/text.h"
#include "app/desktop/search/search_box.h"
#include "core/cards/wording/names.h"
#include "core/search/query_editing.h"
#include "core/search/search_fields.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace orbat {
namespace {

constexpr auto offeredNumbers = spellings("0", "1", "2", "3", "4", "5", "6", "7", "8", "9");

template <class Enum>
Message nameOfWord(std::string_view word) {
    return nameOf(parseWord<Enum>(word).value_or(Enum{}));
}

Message nameOfValue(SearchField field, std::string_view value, const Catalogue& catalogue) {
    switch (field) {
    case SearchField::Kind:
        return nameOfWord<Kind>(value);
    case SearchField::Type:
        return nameOfWord<UnitClass>(value);
    case SearchField::Range:
        return nameOfWord<Range>(value);
    case SearchField::Token:
        return nameOfWord<Token>(value);
    case SearchField::Faction:
        return factionName(value, catalogue.sets());
    case SearchField::Trait:
        return traitName(value, catalogue.sets());
    case SearchField::Set:
        return Message::verbatim(catalogue.findSet(value)->name);
    default:
        return Message::verbatim(value);
    }
}

} // namespace

FilterBar::FilterBar(SearchBox& box, QWidget* parent) : QWidget(parent), m_box(box) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    addMenu(tr("Faction"), SearchField::Faction);
    addMenu(tr("Kind"), SearchField::Kind);
    addMenu(tr("Type"), SearchField::Type);
    addMenu(tr("Cost"), SearchField::Cost);

    const std::vector<std::pair<QString, SearchField>> rest{
        {tr("Trait"), SearchField::Trait}, {tr("Range"), SearchField::Range},       {tr("Token"), SearchField::Token},
        {tr("Armor"), SearchField::Armor}, {tr("Piercing"), SearchField::Piercing}, {tr("Tech"), SearchField::Tech},
        {tr("Set"), SearchField::Set}};
    auto* more = new QMenu(this);
    std::vector<SearchField> fields;
    for (const auto& item : rest) {
        QMenu* menu = more->addMenu(item.first);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, field = item.second] { fillMenu(*menu, field); });
        fields.push_back(item.second);
    }
    addFilter(tr("More"), fields)->setMenu(more);

    QPushButton* inDeck = addFilter(tr("In the deck"), {SearchField::In});
    inDeck->setObjectName("filter-in");
    connect(inDeck, &QPushButton::clicked, this, [this] { toggle(SearchField::In, spell(PileKind::Main)); });
    row->addStretch();
    connect(&box, &SearchBox::queryChanged, this, &FilterBar::showQuery);
}

QPushButton* FilterBar::addFilter(const QString& text, const std::vector<SearchField>& fields) {
    auto* button = new QPushButton(this);
    button->setText(text);
    button->setCheckable(true);
    button->setMinimumWidth(40);
    layout()->addWidget(button);
    m_filters.push_back({button, fields});
    return button;
}

void FilterBar::addMenu(const QString& text, SearchField field) {
    auto* menu = new QMenu(this);
    menu->setObjectName("filter-" + qs(spell(field)));
    connect(menu, &QMenu::aboutToShow, this, [this, menu, field] { fillMenu(*menu, field); });
    addFilter(text, {field})->setMenu(menu);
}

void FilterBar::fillMenu(QMenu& menu, SearchField field) {
    std::vector<std::string_view> values = knownValues(field, *m_catalogue);
    if (takesNumber(field))
        values.assign(offeredNumbers.begin(),
                      field == SearchField::Tech ? offeredNumbers.begin() + 3 : offeredNumbers.end());
    menu.clear();
    for (const std::string_view value : values) {
        QAction* action = menu.addAction(asButtonText(worded(nameOfValue(field, value, *m_catalogue))));
        action->setCheckable(true);
        action->setChecked(hasFilter(m_box.query(), field, value));
        connect(action, &QAction::triggered, this, [this, field, word = std::string(value)] { toggle(field, word); });
    }
}

void FilterBar::toggle(SearchField field, std::string_view value) {
    // Not setText, so that the box's own undo can take it back.
    const QString text = qs(toggleFilter(m_box.text().toStdString(), field, value, m_catalogue.get()));
    m_box.selectAll();
    m_box.insert(text.isEmpty() ? text : text + ' ');
}

void FilterBar::showQuery() {
    for (const Filter& filter : m_filters)
        filter.button->setChecked(
            std::ranges::any_of(filter.fields, [this](SearchField field) { return m_box.query().uses(field); }));
}

} // namespace orbat
