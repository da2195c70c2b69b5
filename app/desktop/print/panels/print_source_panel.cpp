#include "app/desktop/print/panels/print_source_panel.h"

#include "app/common/text.h"
#include "app/desktop/print/panels/print_card_list.h"
#include "app/desktop/print/panels/print_fields.h"
#include "app/desktop/print/panels/print_list_model.h"
#include "app/desktop/widgets/dialogs.h"
#include "core/decks/deck_diff.h"
#include "core/decks/resolve.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace orbat {

PrintSourcePanel::PrintSourcePanel(Desk& desk, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_form(new QFormLayout),
      m_source(makeChoiceBox("printSource", {tr("A deck"), tr("A set"), worded(msg("Printing", "Chosen cards"))})),
      m_deck(makeChoiceBox("printDeck")), m_owned(makeChoiceBox("printOwnedDeck")), m_set(makeChoiceBox("printSet")),
      m_onlyChanged(new QCheckBox(tr("Only new and changed cards"))), m_model(new PrintListModel(this)) {
    m_onlyChanged->setObjectName("printOnlyChanged");
    m_onlyChanged->setToolTip(worded(msg("Printing", "Only what changed since the last print")));
    m_owned->setToolTip(tr("Leave out the copies that another deck has"));
    m_form->addRow(tr("Print"), m_source);
    m_form->addRow(tr("Deck"), m_deck);
    m_form->addRow(tr("Minus"), m_owned);
    m_form->addRow(tr("Set"), m_set);
    m_form->addRow(m_onlyChanged);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(new PrintCardList(desk.session, *m_model), 1);

    for (QComboBox* box : {m_source, m_deck, m_owned, m_set})
        connect(box, &QComboBox::currentIndexChanged, this, &PrintSourcePanel::startAfresh);
    connect(m_onlyChanged, &QCheckBox::toggled, this, &PrintSourcePanel::startAfresh);
    connect(m_model, &PrintListModel::edited, this, &PrintSourcePanel::changed);
    for (const auto signal :
         {&LibrarySession::catalogueChanged, &LibrarySession::decksChanged, &LibrarySession::formatsChanged}) {
        connect(&desk.session, signal, this, [this] {
            if (isVisible())
                refresh();
        });
    }
    refresh();
}

void PrintSourcePanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
    if (const std::optional<DeckId> open = m_builder.takeNew(m_desk.settings); open && m_desk.session.findDeck(*open))
        showDeck(*open);
}

void PrintSourcePanel::showDeck(DeckId id) {
    choose(DeckSource);
    m_deck->setCurrentIndex(m_deck->findData(qlonglong{id}));
}

void PrintSourcePanel::showSet(const std::string& set) {
    choose(SetSource);
    m_set->setCurrentIndex(m_set->findData(qs(set)));
}

void PrintSourcePanel::showCards(const std::vector<CardRef>& cards) {
    m_chosenCards = cards;
    choose(CardsSource);
}

void PrintSourcePanel::setTheme(const std::string& theme) {
    if (std::exchange(m_theme, theme) != theme && onlyChanged())
        refresh();
}

void PrintSourcePanel::choose(Source source) {
    m_builder.takeNew(m_desk.settings); // Keeps the builder's deck from replacing this choice.
    m_onlyChanged->setChecked(false);
    m_owned->setCurrentIndex(0);
    m_source->setCurrentIndex(source);
    startAfresh();
}

std::optional<Deck> PrintSourcePanel::deckIn(const QComboBox* box) const {
    const bool chosen = m_source->currentIndex() == DeckSource && box->currentData().isValid();
    const StoredDeck* stored = chosen ? m_desk.session.findDeck(box->currentData().toLongLong()) : nullptr;
    return stored ? std::optional(resolveDeck(stored->deck, *m_desk.session.catalogue()).deck) : std::nullopt;
}

bool PrintSourcePanel::onlyChanged() const {
    return m_source->currentIndex() != CardsSource && m_onlyChanged->isChecked();
}

PrintJob PrintSourcePanel::job() const {
    PrintJob job{.cards = m_model->pile(), .deck = deckIn(m_deck)};
    job.title = job.deck ? job.deck->name
                         : (m_source->currentIndex() == SetSource ? m_set : m_source)->currentText().toStdString();
    job.format = m_desk.session.format(job.deck ? job.deck->format : standardFormat);
    return job;
}

std::optional<PrintRecord> PrintSourcePanel::record() const {
    const Library& library = m_desk.session.library();
    const std::optional<Deck> deck = deckIn(m_deck);
    if (!deck && m_source->currentIndex() != SetSource)
        return std::nullopt;
    Result<PrintRecord> record = deck ? PrintRecord::ofDeck(library, *deck)
                                      : PrintRecord::ofSet(library, m_set->currentData().toString().toStdString());
    return record ? std::optional(std::move(*record)) : std::nullopt;
}

std::function<void()> PrintSourcePanel::recorder() {
    return [this, kept = record(), cards = m_model->pile(), catalogue = m_desk.session.catalogue(), theme = m_theme,
            onTop = onlyChanged()] {
        FaceLooks looks(catalogue, theme);
        if (kept &&
            succeeded(kept->notePrinted(m_desk.session.library(), cards, looks, onTop), this,
                      tr("The library was not changed")) &&
            onTop)
            startAfresh();
    };
}

Pile PrintSourcePanel::offeredCards() const {
    const Catalogue& catalogue = *m_desk.session.catalogue();
    Pile cards;
    if (const std::optional<Deck> deck = deckIn(m_deck)) {
        const std::optional<Deck> owned = deckIn(m_owned);
        cards = sortedByKind(owned ? cardsAdded(*owned, *deck) : deck->main, catalogue);
    } else if (m_source->currentIndex() == SetSource) {
        cards = pileOfSet(catalogue, m_set->currentData().toString().toStdString());
    } else if (m_source->currentIndex() == CardsSource) {
        for (const CardRef& ref : m_chosenCards) {
            if (const Card* card = catalogue.find(ref))
                cards.push_back(entryFor(*card));
        }
        cards = mergedPile(std::move(cards));
    }
    const std::optional<PrintRecord> printed = onlyChanged() ? record() : std::nullopt;
    FaceLooks looks(m_desk.session.catalogue(), m_theme);
    return printed ? printed->stillToPrint(cards, looks) : cards;
}

void PrintSourcePanel::fillChoices() {
    const auto refill = [this](QComboBox* box, const std::vector<std::pair<QString, QVariant>>& choices) {
        const QSignalBlocker quiet(box);
        const QVariant chosen = box->currentData();
        box->clear();
        for (const auto& [text, value] : choices)
            box->addItem(text, value);
        box->setCurrentIndex(std::max(0, box->findData(chosen)));
        if (box->currentData() != chosen && !box->isHidden())
            m_model->forgetEdits();
    };
    std::vector<std::pair<QString, QVariant>> choices;
    for (const StoredDeck& stored : m_desk.session.decks())
        choices.emplace_back(qs(stored.deck.name), qlonglong{stored.id});
    refill(m_deck, choices);
    choices.emplace(choices.begin(), tr("No other deck"), QVariant());
    refill(m_owned, choices);
    choices.clear();
    for (const CardSet& set : m_desk.session.catalogue()->sets())
        choices.emplace_back(qs(set.name), qs(set.id));
    refill(m_set, choices);
}

void PrintSourcePanel::startAfresh() {
    m_model->forgetEdits();
    refresh();
}

void PrintSourcePanel::refresh() {
    fillChoices();
    const int source = m_source->currentIndex();
    m_form->setRowVisible(m_deck, source == DeckSource);
    m_form->setRowVisible(m_owned, source == DeckSource);
    m_form->setRowVisible(m_set, source == SetSource);
    m_form->setRowVisible(m_onlyChanged, source != CardsSource);
    m_model->setOffered(offeredCards());
    Q_EMIT changed();
}

} // namespace orbat
