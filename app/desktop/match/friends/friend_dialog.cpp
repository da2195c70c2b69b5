#include "app/desktop/match/friends/friend_dialog.h"

#include "app/common/text.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/banner.h"
#include "app/desktop/widgets/labels.h"
#include "app/friends/cards/brought_deck.h"
#include "app/friends/link/door.h"
#include "core/decks/resolve.h"
#include "core/support/try.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedLayout>

namespace orbat {

using friends::FriendGame;

FriendDialog::FriendDialog(Desk& desk, Seat seat, DeckId deck, QWidget* parent)
    : QDialog(parent), m_desk(desk), m_seat(seat), m_pages(new QStackedLayout), m_deck(new QComboBox),
      m_address(new QLineEdit), m_invitation(new QLineEdit), m_status(new Banner) {
    const bool hosting = seat == hoi::hostSeat;
    setWindowTitle(hosting ? tr("Host a game") : tr("Join a game"));
    m_deck->setObjectName("friend-deck");
    m_address->setObjectName("friend-address");
    m_invitation->setObjectName("invitation");
    m_status->setObjectName("friend-progress");
    m_pages->addWidget(makeForm(deck));
    m_pages->addWidget(makeWaitingRoom());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_ahead = buttons->addButton(hosting ? tr("Make an invitation") : tr("Join"), QDialogButtonBox::AcceptRole);
    m_ahead->setObjectName("friend-ahead");
    makePrimary(m_ahead);
    connect(buttons, &QDialogButtonBox::accepted, this, &FriendDialog::goOn);
    connect(buttons, &QDialogButtonBox::rejected, this, &FriendDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_pages, 1);
    layout->addWidget(m_status);
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_ahead->setDefault(true);
    resize(fontMetrics().averageCharWidth() * 92, fontMetrics().height() * (hosting ? 22 : 17));
}

QWidget* FriendDialog::makeForm(DeckId deck) {
    for (const StoredDeck& stored : m_desk.session.decks())
        m_deck->addItem(qs(stored.deck.name), qlonglong{stored.id});
    m_deck->setCurrentIndex(std::max(0, m_deck->findData(qlonglong{deck})));
    m_deck->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins({});
    if (m_seat == hoi::hostSeat)
        addHostsRows(*form);
    else
        addGuestsRows(*form);
    return page;
}

void FriendDialog::addHostsRows(QFormLayout& form) {
    m_format = new QComboBox;
    m_format->setObjectName("friend-format");
    for (const Format& format : m_desk.session.formats())
        m_format->addItem(qs(format.name), qs(format.id));
    const auto followDeck = [this] {
        if (const StoredDeck* stored = m_desk.session.findDeck(m_deck->currentData().toLongLong()))
            m_format->setCurrentIndex(m_format->findData(qs(m_desk.session.format(stored->deck.format).id)));
    };
    connect(m_deck, &QComboBox::currentIndexChanged, this, followDeck);
    followDeck();

    m_network = new QComboBox;
    m_network->setObjectName("friend-network");
    m_network->addItem(tr("All networks of this computer"), QString());
    for (const QString& address : friends::ownAddresses())
        m_network->addItem(address, address);
    m_network->addItem(tr("Only this computer, for an SSH tunnel"), "127.0.0.1");
    m_port = new QSpinBox;
    m_port->setObjectName("friend-port");
    m_port->setRange(0, UINT16_MAX);
    m_port->setSpecialValueText(tr("Any free one"));
    m_port->setValue(friends::usualPort);
    m_address->setPlaceholderText(tr("Only for a forwarded port or a tunnel, such as example.org:47400"));

    form.addRow(tr("Your deck:"), m_deck);
    form.addRow(tr("Format:"), m_format);
    form.addRow(tr("Listen on:"), m_network);
    form.addRow(tr("Port:"), m_port);
    form.addRow(tr("Outside address:"), m_address);
    form.addRow(makeLabel(tr("Your friend must be able to reach this computer: on the same network, over a VPN, or "
                             "through a forwarded port or a tunnel. Orbat listens only until you leave the game."),
                          TextStyle::Muted));
}

void FriendDialog::addGuestsRows(QFormLayout& form) {
    m_invitation->setPlaceholderText(tr("Paste the line that your friend sent"));
    if (const Result<Invitation> copied = readInvitation(QApplication::clipboard()->text()))
        m_invitation->setText(copied->code());
    m_address->setPlaceholderText(tr("Only for a tunnel of your own, such as localhost:47400"));
    form.addRow(tr("Invitation:"), m_invitation);
    form.addRow(tr("Your deck:"), m_deck);
    form.addRow(tr("Other address:"), m_address);
    form.addRow(makeLabel(tr("The host’s Orbat runs the rules, so it gets your whole deck and knows your hand. It does "
                             "not show them to your friend."),
                          TextStyle::Muted));
}

QWidget* FriendDialog::makeWaitingRoom() {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    if (m_seat == hoi::hostSeat) {
        QLabel* heading = makeLabel(tr("Send this invitation to your friend, and to nobody else"), TextStyle::Heading);
        m_invitation->setReadOnly(true);
        m_invitation->setAccessibleName(heading->text());
        auto* copy = new QPushButton(icon("copy"), tr("Copy"));
        copy->setObjectName("copy-invitation");
        copy->setAutoDefault(false);
        connect(copy, &QPushButton::clicked, this, [this, copy] {
            QApplication::clipboard()->setText(m_invitation->text());
            copy->setIcon(icon("check"));
        });
        page->setFocusProxy(copy);
        auto* row = new QHBoxLayout;
        row->addWidget(m_invitation, 1);
        row->addWidget(copy);
        m_offered = makeLabel({}, TextStyle::Muted);
        m_offered->setObjectName("offered-addresses");
        column->addWidget(heading);
        column->addLayout(row);
        column->addWidget(m_offered);
        column->addSpacing(8);
    }
    for (std::size_t side = 0; side < m_decks.size(); ++side) {
        m_deckHeadings[side] = makeLabel(side == 0 ? tr("Your deck") : tr("Your friend’s deck"), TextStyle::Heading);
        m_decks[side] = new Banner;
        m_decks[side]->setObjectName(side == 0 ? "own-terms" : "their-terms");
        column->addWidget(m_deckHeadings[side]);
        column->addWidget(m_decks[side]);
    }
    column->addStretch();
    return page;
}

Result<CardSetup> FriendDialog::chosenDeck() const {
    const CataloguePtr cards = m_desk.session.wholeCatalogue();
    const StoredDeck* stored = m_desk.session.findDeck(m_deck->currentData().toLongLong());
    if (stored == nullptr)
        return fail(msg("Table", "The library has no deck."), msg("Table", "Build or import one first."));
    const Format format = m_format ? m_desk.session.format(m_format->currentData().toString().toStdString()) : Format();
    return friends::bringDeck(*cards, resolveDeck(stored->deck, *cards).deck, m_seat, format);
}

Result<friends::FriendGamePtr> FriendDialog::openGame() const {
    const LibrarySession& session = m_desk.session;
    std::optional<Address> address;
    if (!m_address->text().trimmed().isEmpty()) {
        ORBAT_TRY(address, readAddress(m_address->text(), AddressUse::Calling));
    }
    const Result<CardSetup> deck = chosenDeck();
    if (m_seat == hoi::guestSeat) {
        ORBAT_TRY(Invitation invitation, readInvitation(m_invitation->text()));
        if (address)
            invitation.addresses = {*address};
        return friends::join(session.library(), *session.catalogue(), invitation, deck);
    }
    const Address listen{m_network->currentData().toString(), static_cast<std::uint16_t>(m_port->value())};
    return deck.and_then([&](const CardSetup& own) {
        return friends::host(session.library(), *session.catalogue(), own, {listen, address});
    });
}

void FriendDialog::goOn() {
    if (m_game)
        return m_game->accept();
    Result<friends::FriendGamePtr> game = openGame();
    if (!game)
        return m_status->showMessage(Tone::Bad, worded(game.error()));
    m_game = std::move(*game);
    // Queued, since this may let go of the game.
    connect(m_game.get(), &FriendGame::changed, this, &FriendDialog::refresh, Qt::QueuedConnection);
    if (m_seat == hoi::hostSeat) {
        QStringList addresses;
        for (const Address& address : m_game->invitation().addresses)
            addresses << address.text();
        m_offered->setText(tr("It offers: %1").arg(addresses.join(", ")));
        m_invitation->setText(m_game->invitation().code());
        m_invitation->setCursorPosition(0);
    }
    m_pages->setCurrentIndex(1);
    m_pages->currentWidget()->setFocus();
    m_ahead->setText(tr("Start the game"));
    refresh();
}

void FriendDialog::refresh() {
    if (!m_game)
        return;
    if (m_game->match())
        return accept();
    if (m_game->link() == FriendGame::Link::Stopped) {
        m_status->showMessage(Tone::Bad, worded(std::exchange(m_game, nullptr)->trouble()));
        m_pages->setCurrentIndex(0);
        m_ahead->setText(tr("Join"));
        return m_ahead->setEnabled(true);
    }
    const std::optional<letter::Terms>& terms = m_game->terms();
    const bool met = terms && m_game->link() == FriendGame::Link::Connected;
    for (std::size_t side = 0; side < m_decks.size(); ++side) {
        m_deckHeadings[side]->setVisible(met);
        m_decks[side]->clear();
        if (!met)
            continue;
        const hoi::DeckSummary& deck = terms->decks[side == 0 ? m_seat : opponentOf(m_seat)];
        m_decks[side]->showMessage(deck.broken.empty() && deck.unplayedCards == 0 ? Tone::Good : Tone::Warning,
                                   worded(describeLegality(deck, terms->format)) + u'\n' +
                                       worded(describeUnplayed(deck)));
    }
    if (met && !m_ahead->isEnabled() && !terms->ready[m_seat])
        QApplication::alert(this);
    m_ahead->setEnabled(met && !terms->ready[m_seat]);
    m_status->showMessage(m_game->trouble().empty() ? Tone::Info : Tone::Warning, progress());
}

QString FriendDialog::progress() const {
    if (!m_game->trouble().empty())
        return worded(m_game->trouble());
    if (m_game->link() != FriendGame::Link::Connected || !m_game->terms())
        return m_seat == hoi::hostSeat ? tr("Waiting for your friend to join…") : tr("Calling your friend…");
    if (m_game->terms()->ready[m_seat])
        return tr("Waiting for your friend to start the game too…");
    return m_game->terms()->ready[opponentOf(m_seat)] ? tr("Your friend is ready.")
                                                      : tr("The cards are dealt once you have both started the game.");
}

friends::FriendGamePtr FriendDialog::takeGame() {
    m_game->disconnect(this);
    return std::move(m_game);
}

void FriendDialog::reject() {
    m_game.reset();
    QDialog::reject();
}

} // namespace orbat
