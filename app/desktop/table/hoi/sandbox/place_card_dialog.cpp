#include "app/desktop/table/hoi/sandbox/place_card_dialog.h"

#include "app/common/text.h"
#include "app/desktop/faces/card_delegate.h"
#include "app/desktop/search/search_box.h"
#include "app/desktop/widgets/labels.h"
#include "core/cards/wording/names.h"
#include "core/games/hoi/game.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace orbat::hoi::ui {

PlaceCardDialog::PlaceCardDialog(Desk& desk, const Game& game, Seat seat, QWidget* parent)
    : QDialog(parent), m_index(desk.session.catalogue()), m_cards(new QListWidget),
      m_status(makeLabel({}, TextStyle::Muted)), m_seat(new QComboBox), m_zone(new QComboBox) {
    setWindowTitle(tr("Place cards"));
    resize(640, 520);
    auto* query = new SearchBox;
    query->setCatalogue(m_index.catalogue());

    m_cards->setAccessibleName(windowTitle());
    (new CardDelegate(desk.images, m_cards))->setCardWidth(132);
    m_seat->setObjectName("seat");
    m_seat->setAccessibleName(tr("Player"));
    m_seat->addItems({worded(game.nameOf(0)), worded(game.nameOf(1))});
    m_seat->setCurrentIndex(seat);
    m_zone->setObjectName("zone");
    m_zone->setAccessibleName(tr("Where"));
    m_zone->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* place = buttons->addButton(tr("Place"), QDialogButtonBox::ActionRole);
    place->setObjectName("place");
    makePrimary(place);

    auto* row = new QHBoxLayout;
    row->addWidget(m_seat);
    row->addWidget(m_zone);
    row->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(query);
    layout->addWidget(m_cards, 1);
    layout->addWidget(m_status);
    layout->addLayout(row);
    // Only a button that is in its dialog already can become the one that Enter presses.
    place->setDefault(true);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);

    connect(query, &SearchBox::queryChanged, this, [this, query] { search(query->query()); });
    connect(query, &SearchBox::resultsWanted, m_cards, qOverload<>(&QWidget::setFocus));
    connect(m_cards, &QListWidget::currentRowChanged, this, &PlaceCardDialog::offerZones);
    connect(m_cards, &QListWidget::doubleClicked, this, &PlaceCardDialog::placeCurrent);
    connect(place, &QPushButton::clicked, this, &PlaceCardDialog::placeCurrent);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    search({});
}

void PlaceCardDialog::search(const Query& query) {
    constexpr std::size_t mostShown = 500;

    const CardRows rows = m_index.search(query);
    m_cards->clear();
    for (const std::uint32_t row : std::span(rows).first(std::min(rows.size(), mostShown))) {
        const Card& card = m_index.catalogue()->at(row);
        (new QListWidgetItem(qs(card.name), m_cards))->setData(CardDelegate::CardRole, QVariant::fromValue(&card));
    }
    m_cards->setCurrentRow(0);
    m_status->setText(tr("Showing %1 of %2").arg(m_cards->count()).arg(rows.size()));
}

void PlaceCardDialog::report(const QString& text) {
    m_status->setText(text);
}

const Card* PlaceCardDialog::current() const {
    return m_cards->currentItem() != nullptr ? m_cards->currentItem()->data(CardDelegate::CardRole).value<const Card*>()
                                             : nullptr;
}

void PlaceCardDialog::offerZones() {
    const Card* card = current();
    if (card == nullptr)
        return;
    const QVariant before = m_zone->currentData();
    m_zone->clear();
    const auto offer = [&](Zone zone, const QString& name) { m_zone->addItem(name, static_cast<int>(zone)); };
    const bool onALine = card->kind == Kind::Unit || card->hasTrait(Trait::FieldFactory);
    if (onALine)
        offer(Zone::Front, worded(orbat::nameOf(Line::Front)));
    if (onALine || card->persistent)
        offer(Zone::Reserve, worded(orbat::nameOf(Line::Reserve)));
    else
        offer(Zone::InPlay, tr("In play"));
    offer(Zone::Hand, worded(msg("Table", "Hand")));
    offer(Zone::Deck, tr("Top of the deck"));
    offer(Zone::Discards, worded(msg("Table", "Discards")));
    m_zone->setCurrentIndex(std::max(0, m_zone->findData(before)));
}

void PlaceCardDialog::placeCurrent() {
    if (const Card* card = current())
        Q_EMIT placed(card->ref(), static_cast<Seat>(m_seat->currentIndex()),
                      static_cast<Zone>(m_zone->currentData().toInt()));
}

} // namespace orbat::hoi::ui
