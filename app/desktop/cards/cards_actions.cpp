#include "app/common/text.h"
#include "app/desktop/cards/card_page.h"
#include "app/desktop/cards/cards_workspace.h"
#include "app/desktop/cards/panels/card_history_dialog.h"
#include "app/desktop/cards/panels/new_card_dialog.h"
#include "app/desktop/cards/sets/sets_page.h"
#include "app/desktop/importing/importing.h"
#include "app/desktop/search/search_box.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/dialogs.h"
#include "core/cards/editing/card_edits.h"
#include "core/cards/editing/print_only_rules.h"

#include <QMenu>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

#include "app/desktop/look/theme_editor.h"
#include "app/desktop/releases/releases_dialog.h"
#include <algorithm>

namespace orbat {

QAction* CardsWorkspace::addCommand(const char* name, const QString& iconName, const QString& text,
                                    const std::function<void()>& run) {
    auto* action = new QAction(icon(iconName), text, this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, [this, run] {
        view().savePending();
        m_desk.session.refresh(); // Commands need every card, even while a large library is loading.
        run();
    });
    addAction(action);
    return action;
}

void CardsWorkspace::buildCardActions(QToolBar* bar) {
    QAction* adding = addCommand("newCard", "add", tr("New card…"), [this] { newCard(); });
    adding->setPriority(QAction::HighPriority);
    adding->setShortcut(QKeySequence::New);
    QAction* copying = addCommand("copyCards", "copy", tr("Copy…"), [this] { copyCards(); });
    copying->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
    QAction* deleting =
        addCommand("deleteCards", "delete", tr("Delete…"), [this] { m_commands.deleteCards(view().selectedCards()); });
    QAction* history = addCommand("cardHistory", "history", tr("History…"), [this] { showHistory(); });
    history->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_H);
    bar->addActions({adding, copying, deleting, history});
    m_needCards << copying << deleting << history;

    const auto withCards = [this](auto makeRequest) {
        return [this, makeRequest] {
            if (const std::vector<CardRef> cards = view().selectedCards(); !cards.empty())
                m_desk.navigator.go(makeRequest(cards));
        };
    };
    using Cards = const std::vector<CardRef>&;
    m_needCards << addCommand("sandboxCard", "sandbox", tr("Open in the sandbox"),
                              withCards([](Cards cards) { return request::OpenSandbox{cards.front()}; }))
                << addCommand("analyseCard", "lab", tr("Analyse in the lab"),
                              withCards([](Cards cards) { return request::AnalyseCard{cards.front()}; }))
                << addCommand("printCards", "print", tr("Print selected cards"),
                              withCards([](Cards cards) { return request::PrintCards{cards}; }));
    m_needCards << addCommand("makeAbilities", "edit", tr("Make the set’s texts abilities"),
                              [this] { makeTextsAbilities(); });
    auto* art = new QMenu(worded(nameOf(Field::Art)), this);
    art->addActions(m_cardPage->artActions());
    connect(m_tabs, &QTabBar::currentChanged, art, [art](int index) { art->setEnabled(index == FormView); });
    addAction(art->menuAction());
    addCommand("findCards", "search", tr("Search"), [this] {
        m_search->setFocus(Qt::ShortcutFocusReason);
    })->setShortcut(QKeySequence::Find);
}

void CardsWorkspace::buildSetActions(QToolBar* bar) {
    addAction(bar->addSeparator());
    addCommand("newSet", "add", SetsPage::tr("New set"), [this] { m_setsPage->addSet(); });
    auto* sources = new QMenu(this);
    sources->addAction(
        addCommand("importCards", "import", tr("Import a file…"), [this] { importCards(m_desk, this); }));
    sources->addAction(addCommand("importTabletop", "import", tr("Import from Tabletop Simulator…"),
                                  [this] { importFromTabletop(m_desk, this); }));
    QAction* importing = bar->addAction(icon("import"), tr("Import"));
    importing->setMenu(sources);
    static_cast<QToolButton*>(bar->widgetForAction(importing))->setPopupMode(QToolButton::InstantPopup);
    m_needSet << addCommand("setLook", "picture", tr("Look…"), [this] {
        (new ThemeEditor(m_desk, m_model.set(), this))->open();
    }) << addCommand("setReleases", "flag", tr("Releases…"), [this] {
        (new ReleasesDialog(m_desk, m_model.set(), this))->open();
    }) << addCommand("exportSet", "export", tr("Export set…"), [this] {
        exportSet(m_desk, this, m_model.set());
    }) << addCommand("printSet", "print", tr("Print set"), [this] {
        m_desk.navigator.go(request::PrintSet{m_model.set()});
    });
    bar->addActions(m_needSet);
}

std::pair<std::vector<CardSet>, std::string> CardsWorkspace::destinations() const {
    std::vector<CardSet> sets = m_desk.session.catalogue()->sets();
    if (const CardSet* open = m_desk.session.catalogue()->findSet(m_model.set()); open != nullptr && !open->builtIn)
        return {sets, open->id};
    if (const auto own = std::ranges::find(sets, false, &CardSet::builtIn); own != sets.end())
        return {sets, own->id};
    sets.insert(sets.begin(), m_commands.newSet(tr("My cards")));
    return {sets, sets.front().id};
}

void CardsWorkspace::newCard() {
    const auto [sets, proposed] = destinations();
    NewCardDialog dialog(tr("New card"), sets, proposed, QString(), Kind::Unit, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    Card card = starterCard(dialog.kind());
    card.name = dialog.name();
    for (const CardRef& added :
         m_commands.addCards({card}, dialog.set(), CardCommands::tr("Add “%1”").arg(qs(card.name)))) {
        showCard(added);
        if (m_tabs->currentIndex() == FormView)
            m_cardPage->focusForm();
    }
}

void CardsWorkspace::copyCards() {
    std::vector<Card> cards;
    for (const CardRef& ref : view().selectedCards()) {
        if (const Card* card = m_desk.session.catalogue()->find(ref))
            cards.push_back(*card);
    }
    if (cards.empty())
        return;
    const auto copyName = [](const Card& card) { return CardCommands::tr("%1 (copy)").arg(qs(card.name)); };
    const QString title = tr("Copy %n card(s)", nullptr, static_cast<int>(cards.size()));
    const auto [sets, proposed] = destinations();
    NewCardDialog dialog(title, sets, proposed,
                         cards.size() == 1 ? std::optional(copyName(cards.front())) : std::nullopt, std::nullopt, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    for (Card& card : cards) {
        if (cards.size() == 1)
            card.name = dialog.name();
        else if (card.set == dialog.set().id)
            card.name = copyName(card).toStdString();
    }
    if (const std::vector<CardRef> added = m_commands.addCards(std::move(cards), dialog.set(), title); !added.empty())
        showCard(added.front());
}

void CardsWorkspace::makeTextsAbilities() {
    const CataloguePtr catalogue = m_desk.session.catalogue();
    std::vector<Card> changed;
    for (const Card* card : catalogue->cardsOf(m_model.set())) {
        if (const auto rule = findPrintOnlyRule(*card, catalogue->sets()); rule && rule->playsWhole)
            moveToAbility(changed.emplace_back(*card), rule->source);
    }
    const QString done =
        tr("Make the text of %n card(s) (its|their) ability", nullptr, static_cast<int>(changed.size()));
    if (changed.empty())
        m_desk.navigator.tell(tr("No card of this set has a text that would play as it stands."));
    else if (const int count = static_cast<int>(changed.size()); m_commands.saveCards(std::move(changed), done))
        m_desk.navigator.tell(tr("The text of %n card(s) is now (its|their) ability.", nullptr, count));
}

void CardsWorkspace::showHistory() {
    const std::vector<CardRef> cards = view().selectedCards();
    if (cards.empty())
        return;
    Result<std::vector<CardRevision>> revisions = m_desk.session.library().cards().history(cards.front());
    if (!succeeded(revisions, this, tr("The history cannot be read")) || revisions->empty())
        return;
    if (CardHistoryDialog dialog(m_desk.images, std::move(*revisions), this); dialog.exec() == QDialog::Accepted) {
        m_commands.saveCards({withoutUnknownLabels(dialog.chosen(), m_desk.session.catalogue()->sets())},
                             tr("Restore “%1”").arg(qs(dialog.chosen().name)));
    }
}

} // namespace orbat
