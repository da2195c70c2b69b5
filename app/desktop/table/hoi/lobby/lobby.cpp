#include "app/desktop/table/hoi/lobby/lobby.h"

#include "app/common/text.h"
#include "app/desktop/faces/card_face.h"
#include "app/desktop/jobs/job.h"
#include "app/desktop/match/page/saved_games_list.h"
#include "app/desktop/match/page/table_page.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "core/decks/resolve.h"
#include "core/games/hoi/match/match.h"
#include "core/games/hoi/match/openings.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpressionValidator>

namespace orbat::hoi::ui {
namespace {

constexpr const char* opponentSetting = "table/opponent";
constexpr const char* opponentDeckSetting = "table/opponentDeck";

QPushButton* lobbyButton(const QString& name, const QString& iconName, const QString& text, QWidget* owner,
                         const std::function<void()>& act) {
    auto* button = new QPushButton(icon(iconName), text);
    button->setObjectName(name);
    QObject::connect(button, &QPushButton::clicked, owner, act);
    return button;
}

QWidget* offerPanel(const QString& title, const QString& text, const QList<QPushButton*>& ways) {
    auto* panel = new QFrame;
    makePanel(panel);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* way : ways)
        buttons->addWidget(way);
    buttons->addStretch();
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(16, 12, 16, 16);
    layout->addWidget(makeLabel(title, TextStyle::Title));
    layout->addWidget(makeLabel(text));
    layout->addLayout(buttons);
    return panel;
}

} // namespace

Lobby::Lobby(Desk& desk, TablePage& page, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_page(page), m_deck(new QComboBox), m_otherDeck(new QComboBox),
      m_bot(new QComboBox), m_opponent(new QButtonGroup(this)), m_seed(new QLineEdit) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(16);
    layout->addWidget(makeNewGame(), 0, 0, 3, 1);
    layout->addWidget(makeLearning(), 0, 1);
    layout->addWidget(makeFriends(), 1, 1);
    layout->addWidget(new SavedGamesList(desk, page, {std::string(Game::id)}), 2, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(2, 1);
    setFocusProxy(m_deck);

    connect(&desk.session, &LibrarySession::decksChanged, this, &Lobby::fillDecks);
    connect(&desk.session, &LibrarySession::catalogueChanged, this, &Lobby::refreshChoices);
    connect(m_deck, &QComboBox::activated, this, &Lobby::refreshChoices);
    connect(m_opponent, &QButtonGroup::idToggled, this, &Lobby::refreshChoices);
    fillDecks();
    recallOpponent();
    connect(m_opponent, &QButtonGroup::idToggled, this, &Lobby::rememberOpponent);
    for (const QComboBox* choice : {m_otherDeck, m_bot})
        connect(choice, &QComboBox::activated, this, &Lobby::rememberOpponent);
}

void Lobby::showEvent(QShowEvent* /*event*/) {
    if (const std::optional<DeckId> open = m_builder.takeNew(m_desk.settings)) {
        m_deck->setCurrentIndex(std::max(0, m_deck->findData(qlonglong{*open})));
        refreshChoices();
    }
}

void Lobby::rememberOpponent() const {
    m_desk.settings.setValue(opponentSetting, qs(spell(chosenOpponent())));
    m_desk.settings.setValue(opponentDeckSetting, m_otherDeck->currentData());
}

void Lobby::recallOpponent() {
    const QSettings& settings = m_desk.settings;
    if (const int deck = m_otherDeck->findData(settings.value(opponentDeckSetting).toLongLong()); deck >= 0)
        m_otherDeck->setCurrentIndex(deck);
    const PlayerKind kind =
        parseWord<PlayerKind>(settings.value(opponentSetting).toString().toStdString()).value_or(PlayerKind::Goldfish);
    const int bot = m_bot->findData(static_cast<int>(kind));
    m_bot->setCurrentIndex(std::max(0, bot));
    m_opponent->button(static_cast<int>(bot >= 0 ? usualBot : kind))->setChecked(true);
}

QWidget* Lobby::makeNewGame() {
    m_deck->setObjectName("own-deck");
    m_otherDeck->setObjectName("other-deck");
    for (QComboBox* decks : {m_deck, m_otherDeck})
        decks->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const PlayerKind bot : botsUsualFirst())
        m_bot->addItem(worded(typeOf(bot).strength()), static_cast<int>(bot));
    m_bot->setObjectName("bot");
    m_seed->setObjectName("seed");
    m_seed->setPlaceholderText(tr("Random; the same number deals the same cards"));
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), m_seed));

    auto* opponents = new QVBoxLayout;
    for (const auto& [kind, text] :
         {std::pair(PlayerKind::Goldfish, tr("A goldfish, who never acts")), std::pair(usualBot, tr("A bot")),
          std::pair(PlayerKind::Human, tr("Myself, playing both sides"))}) {
        auto* choice = new QRadioButton(text);
        choice->setObjectName("against-" + qs(spell(kind)));
        choice->setChecked(kind == PlayerKind::Goldfish);
        m_opponent->addButton(choice, static_cast<int>(kind));
        opponents->addWidget(choice);
    }
    auto* form = new QFormLayout;
    form->addRow(tr("Your deck:"), m_deck);
    form->addRow(tr("Opponent:"), opponents);
    form->addRow(tr("Their deck:"), m_otherDeck);
    form->addRow(tr("Bot:"), m_bot);
    form->addRow(tr("Seed:"), m_seed);

    auto* faces = new QHBoxLayout;
    for (CardFace*& face : m_faces)
        faces->addWidget(face = new CardFace(m_desk.images), 1);
    auto* buttons = new QHBoxLayout;
    QPushButton* start =
        lobbyButton("start-game", "play", tr("Start the game"), this, [this] { open(chosenGame(chosenOpponent())); });
    makePrimary(start);
    buttons->addWidget(start);
    buttons->addWidget(lobbyButton("start-sandbox", "sandbox", tr("Open a sandbox"), this, [this] { openSandbox(); }));
    buttons->addStretch();

    auto* panel = new QFrame;
    makePanel(panel);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(16, 12, 16, 16);
    layout->setSpacing(10);
    layout->addWidget(makeLabel(tr("New game"), TextStyle::Title));
    layout->addLayout(faces, 1);
    layout->addLayout(form);
    layout->addLayout(buttons);
    return panel;
}

QWidget* Lobby::makeLearning() {
    return offerPanel(
        tr("New to the game?"), tr("A short first game explains each step as it comes, and marks a good move."),
        {lobbyButton("start-guide", "hint", tr("Play the guided game"), this, [this] { startGuidedGame(); }),
         lobbyButton("read-rules", "book", tr("Read the rules"), this, [this] { m_page.showRules(Game::id); })});
}

QWidget* Lobby::makeFriends() {
    const auto meet = [this](Seat seat) { m_page.meetFriend(seat, m_deck->currentData().toLongLong()); };
    return offerPanel(tr("Play a friend"),
                      tr("One of you hosts, and sends the other an invitation. You each bring your own cards."),
                      {lobbyButton("host-game", "link", tr("Host…"), this, [meet] { meet(hostSeat); }),
                       lobbyButton("join-game", "paste", tr("Join…"), this, [meet] { meet(guestSeat); })});
}

void Lobby::fillDecks() {
    for (QComboBox* decks : {m_deck, m_otherDeck}) {
        const int before = decks->currentIndex();
        const QVariant chosen = decks->currentData();
        decks->clear();
        for (const StoredDeck& stored : m_desk.session.decks())
            decks->addItem(qs(stored.deck.name), qlonglong{stored.id});
        decks->setCurrentIndex(before < 0 && decks == m_otherDeck ? decks->count() - 1
                                                                  : std::max(0, decks->findData(chosen)));
    }
    refreshChoices();
}

void Lobby::refreshChoices() {
    const auto kind = static_cast<PlayerKind>(m_opponent->checkedId());
    m_otherDeck->setEnabled(kind != PlayerKind::Goldfish);
    m_bot->setEnabled(kind == usualBot);

    // The deck's first doctrine, then its dearest units.
    std::vector<const Card*> cards;
    if (const StoredDeck* stored = m_desk.session.findDeck(m_deck->currentData().toLongLong()))
        for (const DeckEntry& entry : stored->deck.main)
            if (const Card* card = m_desk.session.catalogue()->find(entry.card))
                cards.push_back(card);
    const auto doctrine =
        std::find_if(cards.begin(), cards.end(), [](const Card* card) { return !card->attacker.empty(); });
    const Card* first = doctrine == cards.end() ? nullptr : *doctrine;
    const auto rank = [&](const Card* card) {
        return std::tuple(card == first, card->kind == Kind::Unit, card->cost.total());
    };
    std::stable_sort(cards.begin(), cards.end(),
                     [&](const Card* left, const Card* right) { return rank(left) > rank(right); });
    for (std::size_t i = 0; i < m_faces.size(); ++i)
        i < cards.size() ? m_faces[i]->setCard(*cards[i]) : m_faces[i]->clear();
}

PlayerKind Lobby::chosenOpponent() const {
    const auto kind = static_cast<PlayerKind>(m_opponent->checkedId());
    return kind == usualBot ? static_cast<PlayerKind>(m_bot->currentData().toInt()) : kind;
}

Result<SavedGame> Lobby::chosenGame(PlayerKind opponent) const {
    const LibrarySession& session = m_desk.session;
    const StoredDeck* own = session.findDeck(m_deck->currentData().toLongLong());
    const StoredDeck* other = session.findDeck(m_otherDeck->currentData().toLongLong());
    if (own == nullptr || other == nullptr)
        return fail(msg("Table", "The library has no deck."), msg("Table", "Build or import one first."));
    if (!session.catalogueIsWhole())
        return fail(msg("Table", "The library is still being read. Try again in a moment."));
    const Catalogue& cards = *session.catalogue();
    const std::uint64_t seed = m_seed->text().isEmpty() ? freshSeed() : m_seed->text().toULongLong();
    return newGame(cards, session.format(own->deck.format),
                   {resolveDeck(own->deck, cards).deck, resolveDeck(other->deck, cards).deck},
                   {PlayerKind::Human, opponent}, seed);
}

void Lobby::open(const Result<SavedGame>& game) {
    if (succeeded(game, &m_page, TablePage::tr("The game cannot be opened")))
        m_page.open(*game);
}

void Lobby::play(DeckId deck) {
    m_deck->setCurrentIndex(m_deck->findData(qlonglong{deck}));
    refreshChoices();
    open(chosenGame(chosenOpponent()));
}

void Lobby::openSandbox(const CardRef& card) {
    // A goldfish would not use the units that it is given.
    const PlayerKind opponent = chosenOpponent() == PlayerKind::Goldfish ? PlayerKind::Human : chosenOpponent();
    open(chosenGame(opponent).and_then(
        [&](SavedGame game) { return sandboxOpening(std::move(game), *m_desk.session.catalogue(), card); }));
}

void Lobby::startGuidedGame() {
    std::vector<Deck> decks;
    for (const bool builtIn : {true, false})
        for (const StoredDeck& stored : m_desk.session.decks())
            if (stored.builtIn == builtIn)
                decks.push_back(stored.deck);
    if (m_dealing)
        return;
    m_dealing = runJob(
        this,
        [cards = m_desk.session.catalogue(), format = m_desk.session.format(standardFormat),
         decks](Progress& /*progress*/) { return guidedGame(*cards, format, decks); },
        [this](const Result<SavedGame>& game) { open(game); });
}

} // namespace orbat::hoi::ui
