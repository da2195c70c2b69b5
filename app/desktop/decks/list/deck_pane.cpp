#include "app/desktop/decks/list/deck_pane.h"

#include "app/common/text.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/decks/list/deck_list.h"
#include "app/desktop/decks/list/legality_panel.h"
#include "app/desktop/decks/list/quick_entry_box.h"
#include "app/desktop/headline/goldfish_summary.h"
#include "app/desktop/widgets/banner.h"
#include "app/desktop/widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSettings>

namespace orbat {

DeckPane::DeckPane(Desk& desk, DeckDocument& document, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_document(document), m_size(makeLabel({}, TextStyle::Heading)),
      m_grouping(new QComboBox), m_quickEntry(new QuickEntryBox(document)), m_filter(new Banner),
      m_list(new DeckList(document, desk.navigator)), m_legality(new LegalityPanel(document)) {
    m_size->setObjectName("deckSize");
    m_grouping->setObjectName("deckGrouping");
    m_grouping->setAccessibleName(tr("Grouping"));
    m_grouping->addItems({tr("By kind"), tr("By type"), tr("By cost"), tr("By faction")});
    connect(m_grouping, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_list->setGrouping(static_cast<Grouping>(index)); });
    m_grouping->setCurrentIndex(std::clamp(desk.settings.value("decks/grouping").toInt(), 0, m_grouping->count() - 1));

    auto* top = new QHBoxLayout;
    top->addWidget(m_size, 1);
    top->addWidget(m_grouping);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(m_quickEntry);
    column->addWidget(m_filter);
    column->addWidget(m_list, 1);
    column->addWidget(m_legality);
    auto* goldfish = new GoldfishSummary(desk);
    column->addWidget(goldfish);
    setMinimumWidth(260);

    connect(&document, &DeckDocument::changed, this, &DeckPane::showSize);
    connect(&document, &DeckDocument::changed, goldfish,
            [goldfish, &document] { goldfish->setDeck(document.id(), document.deck()); });
    connect(&document, &DeckDocument::opened, this, [this] { filter({}); });
    connect(m_quickEntry, &QuickEntryBox::cardChosen, this, &DeckPane::cardChosen);
    connect(m_quickEntry, &QuickEntryBox::codeEntered, this, &DeckPane::codeEntered);
    connect(m_list, &DeckList::cardChosen, this, &DeckPane::cardChosen);
    connect(m_legality, &LegalityPanel::cardChosen, this, [this](const DeckEntry& card) {
        filter({});
        m_list->choose(card);
    });
    connect(m_legality, &LegalityPanel::transcriptionWanted, this,
            [this](const std::string& set) { m_desk.navigator.go(request::Transcribe{set}); });
}

void DeckPane::filter(const QString& query) {
    const Result<Query> parsed = readQuery(query.toStdString(), m_desk.session.catalogue().get());
    if (query.isEmpty() || !parsed) {
        m_filter->clear();
        m_list->setFilter(std::nullopt);
        Q_EMIT filterCleared();
        return;
    }
    m_list->setFilter(*parsed);
    m_filter->showMessage(Tone::Info, query);
    m_filter->addButton(tr("Show all"), [this] { filter({}); });
}

void DeckPane::focusList() {
    m_list->setFocus();
}

void DeckPane::focusQuickEntry() {
    m_quickEntry->setFocus(Qt::ShortcutFocusReason);
}

void DeckPane::saveLayout() const {
    m_desk.settings.setValue("decks/grouping", m_grouping->currentIndex());
}

void DeckPane::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    m_legality->setHeightLimit(height() / 2);
}

void DeckPane::showSize() {
    m_size->setText(worded(msgPlural("Decks", "%n card(s)").count(m_document.legality().cards)));
}

} // namespace orbat
