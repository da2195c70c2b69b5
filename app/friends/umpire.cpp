#include "app/friends/umpire.h"

#include "app/common/text.h"
#include "core/support/try.h"
#include "database/formats/games/saved_game_file.h"

#include <QRandomGenerator>

namespace orbat::friends {
namespace {

constexpr std::array bothSeats{hoi::hostSeat, hoi::guestSeat};

/// Whether it was refused would tell what is there.
bool reachesIntoSecrets(const hoi::Edit& edit, Seat editor) {
    return edit.seat != editor && edit.kind == hoi::Edit::Kind::Remove && edit.zone != hoi::Zone::Discards &&
           edit.zone != hoi::Zone::InPlay;
}

} // namespace

Umpire::Umpire(CardSetup hostsDeck, std::optional<std::uint64_t> seed)
    : m_hostsDeck(std::move(hostsDeck)), m_seed(seed) {}

Result<> Umpire::resume(const FriendFile& file) {
    m_game = file.game;
    setTerms(*file.whole->cards);
    m_terms.ready = {true, true};
    return start(*file.whole, file.disclosed);
}

void Umpire::setTerms(const CardSetup& setup) {
    m_setup = setup;
    m_terms.format = setup.format.name;
    for (const Seat seat : bothSeats)
        m_terms.decks[seat] = hoi::summarise(setup, seat, setup.format);
}

Result<> Umpire::admit(const std::string& deck) {
    if (hasDealt())
        return catchUp(hoi::guestSeat);
    ORBAT_TRY(CardSetup brought, readBroughtCards(deck));
    brought.format.sideCards.clear();
    ORBAT_CHECK(hoi::checkBroughtDeck(brought, hoi::guestSeat));
    brought = hoi::excerpt(brought, hoi::cardsKnownAtFirst(brought, hoi::guestSeat), hoi::guestSeat);
    const CardSetup both = hoi::joinSetups(m_hostsDeck, brought);
    ORBAT_CHECK(hoi::Game::create(both));
    if (both != m_setup)
        m_terms.ready = {};
    setTerms(both);
    // A format may name the sets that it allows, and the host's cards may have moved to another.
    m_terms.decks[hoi::hostSeat].broken = hoi::summarise(m_hostsDeck, hoi::hostSeat, both.format).broken;
    tellBoth(m_terms);
    return {};
}

Result<> Umpire::catchUp(Seat seat) {
    m_post.push_back({seat, m_terms});
    m_told[seat]->startOver();
    return tell(seat);
}

Result<> Umpire::take(Seat from, const Letter& letter) {
    return std::visit([&](const auto& kind) { return hear(from, kind); }, letter);
}

void Umpire::guestLeft() {
    closeRequest(false);
    if (m_setup && !hasDealt()) {
        m_terms.ready[hoi::guestSeat] = false;
        m_post.push_back({hoi::hostSeat, m_terms});
    }
}

std::optional<Umpire::Post> Umpire::nextPost() {
    if (m_post.empty())
        return std::nullopt;
    Post post = std::move(m_post.front());
    m_post.pop_front();
    return post;
}

void Umpire::describe(FriendFile& file) const {
    file.whole = m_match->record();
    file.disclosed = m_told[hoi::guestSeat]->knownCards();
}

const CardSetup* Umpire::shownToGuest() const {
    if (!m_match)
        return nullptr;
    return m_match->outcome() ? &*m_setup : m_told[hoi::guestSeat]->knownSetup();
}

Result<> Umpire::hear(Seat from, const letter::Ready& /*ready*/) {
    if (!m_setup)
        return strayLetter();
    if (std::exchange(m_terms.ready[from], true))
        return {};
    tellBoth(m_terms);
    return m_terms.ready[opponentOf(from)] ? deal() : Result<>();
}

Result<> Umpire::deal() {
    const std::uint64_t seed = std::exchange(m_seed, std::nullopt).value_or(QRandomGenerator::system()->generate64());
    ORBAT_CHECK(start(
        {.game = std::string(hoi::Game::id), .rulesVersion = hoi::Game::rulesVersion, .seed = seed, .cards = m_setup},
        {}));
    return playOnAndTell();
}

Result<> Umpire::start(SavedGame game, std::vector<hoi::CardId> disclosed) {
    game.players = {PlayerKind::Human, PlayerKind::Human};
    ORBAT_TRY(hoi::Game rules, hoi::Game::create(*game.cards, hoi::seatingOf(game)));
    m_match = std::make_unique<hoi::CardMatch>(std::move(rules), game);
    m_told[hoi::hostSeat].emplace(*m_match, hoi::hostSeat);
    m_told[hoi::guestSeat].emplace(*m_match, hoi::guestSeat, std::move(disclosed));
    return m_match->playAll(game.moves);
}

Result<> Umpire::hear(Seat from, const letter::Play& play) {
    if (!hasDealt())
        return strayLetter();
    // It crossed a later position on its way, or was sent again after a lost connection.
    if (m_match->outcome() || (play.position != m_match->position() && play.move != Concession::spelling))
        return {};
    if (const std::optional<Refusal> refusal = attempt(from, play)) {
        m_post.push_back({from, letter::Refused{worded(cite(*refusal)).toStdString()}});
        return {};
    }
    if (m_request && m_request->asker == from && play.chosen)
        closeRequest(false);
    return playOnAndTell();
}

std::optional<Refusal> Umpire::attempt(Seat from, const letter::Play& play) {
    const bool hasTheTurn = m_match->toAct() == from;
    if (play.move == Concession::spelling)
        return m_match->play(Move::of(hasTheTurn ? Concession() : Concession{from}));
    if (!hasTheTurn)
        return notYourTurn();
    const Move move = m_told[from]->meant(play.move);
    if (const auto* edit = move.as<hoi::Edit>(); edit && reachesIntoSecrets(*edit, from))
        return Refusal{{}, msg("Friends", "Only your friend can take out a card that you cannot see.")};
    return m_match->play(move, play.chosen ? Match::Chooser::Player : Match::Chooser::Table);
}

Result<> Umpire::playOnAndTell() {
    while (m_match->runsByItself())
        if (const std::optional<Refusal> refusal = m_match->play(m_match->legalMoves().front()))
            return fail(cite(*refusal));
    if (m_request && !canGrant(*m_request))
        closeRequest(false);
    ORBAT_CHECK(tell(hoi::hostSeat));
    return tell(hoi::guestSeat);
}

Result<> Umpire::tell(Seat seat) {
    if (m_match->outcome()) {
        SavedGame game = m_match->record();
        game.players[opponentOf(seat)] = PlayerKind::Friend;
        m_post.push_back({seat, letter::Ending{m_game, writeSavedGame(game).toStdString()}});
        return {};
    }
    ORBAT_TRY(const hoi::Tidings tidings, m_told[seat]->next());
    m_post.push_back({seat, toLetter(tidings, m_game)});
    return {};
}

bool Umpire::canGrant(const letter::Asked& asked) const {
    if (!hasDealt())
        return false;
    return asked.wish == Wish::Rematch ? m_match->outcome().has_value()
                                       : !m_match->outcome() && m_match->previousDecision(asked.asker);
}

Result<> Umpire::hear(Seat from, const letter::Asked& asked) {
    const letter::Asked request{asked.wish, from};
    if (m_request && m_request->asker == from)
        return {};
    if (m_request && m_request->wish == Wish::Rematch && asked.wish == Wish::Rematch)
        return hear(from, letter::Answered{Wish::Rematch, m_request->asker, true});
    if (m_request || !canGrant(request)) {
        m_post.push_back({from, letter::Answered{asked.wish, from, false}});
        return {};
    }
    m_request = request;
    tellBoth(request);
    return {};
}

Result<> Umpire::hear(Seat from, const letter::Answered& answer) {
    if (!m_request || m_request->wish != answer.wish || (m_request->asker == from && answer.granted))
        return {};
    const Seat asker = m_request->asker;
    closeRequest(answer.granted);
    if (!answer.granted)
        return {};
    if (answer.wish == Wish::Rematch) {
        ++m_game;
        return deal();
    }
    m_match->seek(*m_match->previousDecision(asker));
    m_match->branch();
    for (std::optional<hoi::Disclosure>& told : m_told)
        told->startOver();
    return playOnAndTell();
}

void Umpire::closeRequest(bool granted) {
    if (const std::optional<letter::Asked> request = std::exchange(m_request, std::nullopt))
        tellBoth(letter::Answered{request->wish, request->asker, granted});
}

void Umpire::tellBoth(const Letter& letter) {
    for (const Seat seat : bothSeats)
        m_post.push_back({seat, letter});
}

} // namespace orbat::friends
