#include "app/desktop/cards/card_page.h"

#include "app/common/text.h"
#include "app/desktop/cards/art/art_panel.h"
#include "app/desktop/cards/form/card_form.h"
#include "app/desktop/cards/model/set_cards_model.h"
#include "app/desktop/cards/panels/try_panel.h"
#include "app/desktop/widgets/banner.h"

#include <QKeyEvent>
#include <QListView>
#include <QScopedValueRollback>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <QVBoxLayout>

#include <algorithm>

namespace orbat {
namespace {

constexpr int saveDelayMs = 700;
constexpr auto splitterSetting = "cards/splitter";

} // namespace

CardPage::CardPage(Desk& desk, SetCardsModel& model, CardCommands& commands, QWidget* parent)
    : CardsView(parent), m_desk(desk), m_model(model), m_commands(commands), m_splitter(new QSplitter(this)),
      m_list(new QListView(this)), m_banner(new Banner(this)), m_form(new CardForm(CardForm::Style::Builders, this)),
      m_art(new ArtPanel(desk, this)), m_try(new TryPanel(desk, this)) {
    m_list->setObjectName("cardList");
    m_list->setAccessibleName(tr("Cards"));
    m_list->setModel(&model);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({18, 18});
    m_list->setLayoutMode(QListView::Batched);
    m_list->setBatchSize(5000);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_form->setObjectName("cardForm");
    setFocusProxy(m_list);
    buildLayout();

    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(saveDelayMs);
    connect(&m_saveTimer, &QTimer::timeout, this, &CardPage::savePending);
    connect(m_form, &CardForm::edited, this, [this](Field field) { takeEdit(static_cast<int>(field)); });
    connect(m_art, &ArtPanel::pictureChanged, this, [this](const Card& card) {
        savePending();
        m_form->setCard(card, m_sets);
        takeEdit(-1);
        savePending();
    });
    connect(m_try, &TryPanel::sandboxWanted, this,
            [this] { m_desk.navigator.go(request::OpenSandbox{m_form->card().ref()}); });
    connect(m_list, &QListView::activated, this, &CardPage::focusForm);
    new QShortcut(
        QKeySequence::Delete, m_list, [this] { Q_EMIT deleteWanted(); }, Qt::WidgetShortcut);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        if (!m_busy && current.isValid())
            selectCard(m_model.card(current.row()).ref());
    });
    connect(&model, &QAbstractItemModel::modelReset, this, &CardPage::followModel);
    connect(&desk.session, &LibrarySession::catalogueChanged, this, &CardPage::followModel);
    connect(&model, &SetCardsModel::oneCardChanged, this, [this](const CardRef& card) {
        if (!m_busy && !m_saveTimer.isActive() && isVisible())
            openRow(m_model.rowOf(card));
    });
}

CardPage::~CardPage() {
    m_desk.settings.setValue(splitterSetting, m_splitter->saveState());
}

void CardPage::buildLayout() {
    auto* middle = new QWidget(this);
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins({});
    column->addWidget(m_form, 1);
    column->addWidget(m_banner);
    column->addStretch();
    auto* side = new QSplitter(Qt::Vertical, this);
    side->addWidget(m_art);
    side->addWidget(m_try);
    side->setSizes({360, 250});
    m_splitter->addWidget(m_list);
    m_splitter->addWidget(middle);
    m_splitter->addWidget(side);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(1, 2);
    m_splitter->setStretchFactor(2, 1);
    m_splitter->setSizes({220, 600, 340});
    m_splitter->restoreState(m_desk.settings.value(splitterSetting).toByteArray());
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_splitter);
}

std::vector<CardRef> CardPage::selectedCards() const {
    std::vector<CardRef> cards;
    for (const QItemSelectionRange& range : m_list->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            cards.push_back(m_model.card(row).ref());
    }
    if (cards.empty() && m_saved)
        cards.push_back(m_saved->ref());
    return cards;
}

void CardPage::selectCard(const CardRef& card) {
    const CardRef wanted{card.set, card.id}; // Saving may replace the card that the caller read it from.
    savePending();
    openRow(m_model.rowOf(wanted));
}

void CardPage::openRow(int row) {
    if (row < 0)
        return;
    m_lastRow = row;
    if (m_list->currentIndex().row() != row) {
        const QScopedValueRollback busy(m_busy, true);
        m_list->setCurrentIndex(m_model.index(row, 0));
    }
    if (m_saved != m_model.card(row)) {
        showCard(&m_model.card(row));
    } else if (m_sets != m_desk.session.catalogue()->sets()) {
        m_sets = m_desk.session.catalogue()->sets();
        m_form->setCard(Card(m_form->card()), m_sets);
    }
}

/// Keeps the open card if it is still listed, and else opens the one that took its place. It never saves, as it may be
/// called from within an undo.
void CardPage::followModel() {
    if (m_busy || !isVisible())
        return;
    std::erase_if(m_unsaved, [this](const auto& entry) {
        const Card* stored = m_desk.session.catalogue()->find(entry.first);
        return stored == nullptr || *stored != entry.second.base;
    });
    if (const int row = m_saved ? m_model.rowOf(m_saved->ref()) : -1; row >= 0)
        openRow(row);
    else if (m_model.rowCount() > 0)
        openRow(m_saved && m_saved->set == m_model.set() ? std::min(m_lastRow, m_model.rowCount() - 1) : 0);
    else
        showCard(nullptr);
}

void CardPage::showCard(const Card* card) {
    m_saved = card != nullptr ? std::optional(*card) : std::nullopt;
    m_sets = m_desk.session.catalogue()->sets();
    if (card != nullptr) {
        const auto unsaved = m_unsaved.find(card->ref());
        m_form->setCard(unsaved != m_unsaved.end() ? unsaved->second.card : *card, m_sets);
    }
    for (QWidget* part : std::initializer_list<QWidget*>{m_form, m_art, m_try})
        part->setVisible(card != nullptr);
    showState();
}

void CardPage::takeEdit(int field) {
    m_editedField = field;
    if (!m_saveTimer.isActive()) // Starting anew at each key would put off saving for as long as the typing lasts.
        m_saveTimer.start();
    m_art->setCard(m_form->card());
    m_try->setCard(m_form->card());
}

void CardPage::savePending() {
    m_saveTimer.stop();
    if (m_busy || !m_saved || (m_form->card() == *m_saved && !m_unsaved.contains(m_saved->ref())))
        return;
    const Card card = m_form->card();
    const Card* stored = m_desk.session.catalogue()->find(card.ref());
    if (stored == nullptr || *stored != *m_saved)
        return; // It was changed or deleted elsewhere, as by an undo, and that stands.
    Problems problems;
    for (const FieldProblem& problem : m_form->problems())
        problems.push_back(problem.at({m_saved->name}));
    if (problems.empty()) {
        const QScopedValueRollback busy(m_busy, true);
        const QString mergeKey =
            m_editedField < 0 ? QString() : qs(card.set + '\n' + card.id + '\n' + std::to_string(m_editedField));
        if (m_commands.saveCards({card}, tr("Edit “%1”").arg(qs(card.name)), mergeKey))
            m_saved = card;
        else
            problems.push_back({{m_saved->name}, msg("CardCommands", "The change was not saved")});
        m_sets = m_desk.session.catalogue()->sets();
        if (!m_list->currentIndex().isValid())
            m_list->setCurrentIndex(m_model.index(m_model.rowOf(card.ref()), 0));
    }
    if (problems.empty())
        m_unsaved.erase(card.ref());
    else
        m_unsaved.insert_or_assign(card.ref(), UnsavedEdit{card, *m_saved, problems});
    showState();
}

void CardPage::showState() {
    if (m_saved) {
        m_art->setCard(m_form->card());
        m_try->setCard(m_form->card());
    }
    if (m_unsaved.empty()) {
        if (m_saved)
            m_banner->clear();
        else
            m_banner->showMessage(Tone::Info, tr("No cards to show. Add one with New card, or import a file."));
        return;
    }
    const UnsavedEdit& edit =
        m_saved && m_unsaved.contains(m_saved->ref()) ? m_unsaved.at(m_saved->ref()) : m_unsaved.begin()->second;
    m_banner->showMessage(Tone::Warning, tr("“%1” is not saved until its problems are fixed.").arg(qs(edit.base.name)));
    m_banner->addButton(tr("Discard changes"), [this, ref = edit.base.ref()] { discard(ref); });
}

void CardPage::discard(const CardRef& card) {
    m_unsaved.erase(card);
    if (m_saved && m_saved->ref() == card)
        m_form->setCard(*m_saved, m_sets);
    showState();
}

Problems CardPage::unsavedProblems() const {
    Problems problems;
    for (const auto& entry : m_unsaved)
        problems.insert(problems.end(), entry.second.problems.begin(), entry.second.problems.end());
    return problems;
}

QList<QAction*> CardPage::artActions() const {
    return m_art->actions();
}

void CardPage::focusForm() {
    m_form->focusField(Field::Name);
}

/// Sends Undo and Redo to the library's history, even from a text box. Undo first discards an edit that was refused.
bool CardPage::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || !(key->matches(QKeySequence::Undo) || isRedo(*key)))
        return CardsView::eventFilter(watched, event);
    savePending();
    const bool refused = m_saved && m_unsaved.contains(m_saved->ref()) && key->matches(QKeySequence::Undo);
    if (refused && event->type() == QEvent::KeyPress)
        discard(m_saved->ref());
    event->setAccepted(refused);
    return true;
}

void CardPage::showEvent(QShowEvent*) {
    followModel();
}

} // namespace orbat
