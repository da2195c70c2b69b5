#include "app/desktop/cards/cards_workspace.h"

#include "app/desktop/cards/card_page.h"
#include "app/desktop/cards/form/inputs.h"
#include "app/desktop/cards/grid/grid_page.h"
#include "app/desktop/cards/sets/sets_page.h"
#include "app/desktop/cards/transcribe/transcription_page.h"
#include "app/desktop/cards/workspace.h"
#include "app/desktop/search/search_box.h"
#include "app/desktop/search/search_hint.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/fitted_tool_bar.h"

#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

#include <algorithm>

namespace orbat {
namespace {

constexpr auto openSetSetting = "cards/set";

} // namespace

Workspace* makeCardsWorkspace(Desk& desk) {
    return new CardsWorkspace(desk);
}

CardsWorkspace::CardsWorkspace(Desk& desk)
    : m_desk(desk), m_commands(desk, this),
      m_sets(new ChoiceBox(tr("Set"), this, [this] { showSet(m_sets->value()); })), m_search(new SearchBox(this)),
      m_tabs(new QTabBar(this)), m_views(new QStackedWidget(this)) {
    // Before the pages connect, so that they find the model up to date.
    connect(&desk.session, &LibrarySession::catalogueChanged, this, &CardsWorkspace::takeCatalogue);
    m_cardPage = new CardPage(desk, m_model, m_commands, this);
    m_setsPage = new SetsPage(desk, m_commands, this);
    m_draftsPage = new TranscriptionPage(desk, m_commands, this);
    const auto addView = [this](CardsView* page, const QString& iconName, const QString& title) {
        m_views->addWidget(page);
        m_tabs->addTab(icon(iconName), title);
    };
    addView(m_cardPage, "edit", tr("Form"));
    addView(new GridPage(desk, m_model, m_commands, this), "table", tr("Spreadsheet"));
    addView(m_setsPage, "cards", tr("Sets"));
    addView(m_draftsPage, "picture", {});

    auto* bar = new FittedToolBar(this);
    buildCardActions(bar);
    buildSetActions(bar);
    buildLayout(bar);
    connect(m_tabs, &QTabBar::currentChanged, this, &CardsWorkspace::showView);
    connect(m_setsPage, &SetsPage::setChosen, this, &CardsWorkspace::showSet);
    connect(m_cardPage, &CardPage::deleteWanted, findChild<QAction*>("deleteCards"), &QAction::trigger);
    connect(m_search, &SearchBox::queryChanged, this, [this, searched = QString()]() mutable {
        // A new catalogue makes the box announce its query again, which must not sort the rows anew.
        if (std::exchange(searched, m_search->text()) == m_search->text())
            return;
        view().savePending();
        m_model.setQuery(m_search->text().trimmed().isEmpty() ? std::nullopt : std::optional(m_search->query()));
        showState();
    });
    connect(m_search, &SearchBox::resultsWanted, this, [this] { view().setFocus(); });
    m_model.showSet(desk.settings.value(openSetSetting).toString().toStdString());
    takeCatalogue();
}

CardsWorkspace::~CardsWorkspace() {
    delete m_views; // The pages refer to members, and so must go before them.
}

void CardsWorkspace::buildLayout(QToolBar* bar) {
    bar->setObjectName("cardTools");
    m_sets->setObjectName("openSet");
    m_sets->setMinimumContentsLength(20);
    m_tabs->setObjectName("cardViews");
    m_tabs->setAccessibleName(tr("View"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_search->setObjectName("cardFilter");
    auto* top = new QHBoxLayout;
    top->addWidget(m_sets);
    top->addWidget(bar, 1);
    auto* second = new QHBoxLayout;
    second->addWidget(m_tabs);
    second->addStretch(1);
    second->addWidget(m_search, 2);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(6);
    column->addLayout(top);
    column->addLayout(second);
    column->addWidget(m_views, 1);
    new SearchHint(*m_search, this);
}

CardsView& CardsWorkspace::view() const {
    return *static_cast<CardsView*>(m_views->currentWidget());
}

void CardsWorkspace::showView(int index) {
    view().savePending();
    const std::vector<CardRef> selected = view().selectedCards();
    m_views->setCurrentIndex(index);
    if (!selected.empty() && index != DraftsView)
        view().selectCard(selected.front());
    m_search->setVisible(index == FormView || index == GridView);
    showState();
}

void CardsWorkspace::takeCatalogue() {
    const CataloguePtr catalogue = m_desk.session.catalogue();
    // Until a large library is read whole, an id that looks free may be taken.
    setEnabled(m_desk.session.catalogueIsWhole());
    m_search->setCatalogue(catalogue);
    m_model.setCatalogue(catalogue);
    if (catalogue->findSet(m_model.set()) == nullptr)
        m_model.showSet(catalogue->sets().empty() ? std::string() : catalogue->sets().front().id);
    showState();
}

void CardsWorkspace::showSet(const std::string& id) {
    const auto wanted = std::string(id); // Saving may replace what the caller read it from.
    view().savePending();
    if (wanted != m_model.set())
        m_model.showSet(wanted);
    m_desk.settings.setValue(openSetSetting, qs(wanted));
    showState();
}

void CardsWorkspace::showCard(const CardRef& card) {
    showSet(card.set);
    if (m_model.rowOf(card) < 0)
        m_search->clear();
    if (m_tabs->currentIndex() != GridView)
        m_tabs->setCurrentIndex(FormView);
    view().selectCard(card);
}

void CardsWorkspace::showState() {
    const Catalogue& catalogue = *m_desk.session.catalogue();
    InputChoices sets;
    for (const CardSet& set : catalogue.sets())
        sets.push_back({set.id, qs(set.name)});
    m_sets->offer(sets, m_model.set());
    if (m_views->currentIndex() == SetsView)
        m_setsPage->showSet(m_model.set());
    m_draftsPage->showSet(m_model.set());
    const auto drafts = std::ranges::count(catalogue.cardsOf(m_model.set()), Kind::Draft, &Card::kind);
    m_tabs->setTabText(DraftsView, tr("Transcribe (%1)").arg(drafts));
    if (const bool offered = drafts > 0 || m_tabs->currentIndex() == DraftsView;
        offered != m_tabs->isTabVisible(DraftsView))
        m_tabs->setTabVisible(DraftsView, offered);
    for (QAction* action : std::as_const(m_needCards))
        action->setEnabled(m_views->currentIndex() != SetsView && m_model.rowCount() > 0);
    for (QAction* action : std::as_const(m_needSet))
        action->setEnabled(!m_model.set().empty());
}

void CardsWorkspace::handle(const Request& request) {
    if (const auto* card = std::get_if<request::EditCard>(&request)) {
        m_tabs->setCurrentIndex(FormView);
        showCard(card->card);
    } else if (const auto* set = std::get_if<request::EditSet>(&request)) {
        m_search->clear();
        showSet(set->set);
        if (m_tabs->currentIndex() != GridView)
            m_tabs->setCurrentIndex(FormView);
    } else if (const auto* drafts = std::get_if<request::Transcribe>(&request)) {
        showSet(drafts->set);
        m_tabs->setTabVisible(DraftsView, true);
        m_tabs->setCurrentIndex(DraftsView);
    }
}

Result<> CardsWorkspace::saveWork() {
    view().savePending();
    return {};
}

Problems CardsWorkspace::unfinishedWork() const {
    return m_cardPage->unsavedProblems();
}

QUndoStack* CardsWorkspace::undoStack() const {
    return &m_desk.cardUndo;
}

} // namespace orbat
