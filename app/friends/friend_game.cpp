#include "app/friends/friend_game.h"

#include "app/common/text.h"
#include "core/support/try.h"
#include "database/formats/games/known_games.h"
#include "database/formats/games/saved_game_file.h"
#include "database/formats/io/limits.h"

#include <utility>

namespace orbat::friends {
namespace {

Message answerNote(const letter::Answered& answer) {
    if (answer.wish == Wish::Rematch)
        return answer.granted ? msg("Friends", "The rematch begins.") : msg("Friends", "There is no rematch.");
    return answer.granted ? msg("Friends", "The decision is taken back.") : msg("Friends", "Nothing is taken back.");
}

} // namespace

Message describeRequest(Wish wish, bool own) {
    if (wish == Wish::Rematch)
        return own ? msg("Friends", "You ask for a rematch.") : msg("Friends", "Your friend asks for a rematch.");
    return own ? msg("Friends", "You ask to take back your last decision.")
               : msg("Friends", "Your friend asks to take back their last decision.");
}

FriendGame::FriendGame(const Library& library, const Catalogue& catalogue, FriendFile file, StoredGame stored)
    : m_file(std::move(file)), m_library(library), m_stored(std::move(stored)),
      m_parcels(library.pictures().source(), catalogue, m_file.seat) {
    m_saving.setSingleShot(true);
    m_saving.callOnTimeout(this, &FriendGame::saveOrTell);
}

std::shared_ptr<Match> FriendGame::match() const {
    return m_whole ? m_whole : m_seen;
}

bool FriendGame::canAct() const {
    return m_seen && m_seen->toAct() == seat() && !m_pending;
}

void FriendGame::accept() {
    if (m_link == Link::Connected && m_terms && !m_terms->ready[seat()])
        sendToUmpire(letter::Ready{});
}

std::optional<Refusal> FriendGame::play(const Move& move, Match::Chooser chooser) {
    const bool concedes = move.as<Concession>() != nullptr;
    const bool addsEdit = m_pending && m_pending->move.starts_with(editPrefix) && m_seen->isEdit(move);
    if (!match() || (m_pending && !concedes && !addsEdit))
        return notYourTurn();
    if (std::optional<Refusal> refusal = match()->check(move))
        return refusal;
    if (addsEdit)
        m_laterEdits.push_back(m_seen->spell(move));
    else
        send(m_seen->spell(concedes ? Move::of(Concession()) : move), chooser == Match::Chooser::Player);
    return std::nullopt;
}

void FriendGame::send(std::string move, bool chosen) {
    m_pending = {static_cast<std::uint32_t>(m_seen->position()), std::move(move), chosen};
    sendToUmpire(letter::Play(*m_pending));
}

void FriendGame::say(const QString& text) {
    const std::string line = asChatLine(text.toStdString());
    if (line.empty())
        return;
    sendToFriend(letter::Chat{line});
    Q_EMIT remarked(m_channel ? msg("Friends", "You: %1").arg(line)
                              : msg("Friends", "Your friend is away, and did not get that."));
}

void FriendGame::nudge() {
    sendToFriend(letter::Nudge{});
    Q_EMIT remarked(m_channel ? msg("Friends", "You nudge your friend.")
                              : msg("Friends", "Your friend is away, and did not get that."));
}

void FriendGame::ask(Wish wish) {
    m_wantsRematch |= wish == Wish::Rematch;
    if (m_channel)
        sendToUmpire(letter::Asked{wish, seat()});
    else
        Q_EMIT remarked(msg("Friends", "Your friend is away, and did not get that."));
}

void FriendGame::answer(bool granted) {
    m_wantsRematch |= granted && isOver();
    if (m_request)
        sendToUmpire(letter::Answered{m_request->wish, m_request->asker, granted});
}

Result<> FriendGame::takeFromUmpire(const Letter& letter) {
    if (const auto* terms = std::get_if<letter::Terms>(&letter)) {
        m_terms = *terms;
    } else if (const auto* position = std::get_if<letter::Position>(&letter)) {
        ORBAT_CHECK(takePosition(*position));
    } else if (const auto* ending = std::get_if<letter::Ending>(&letter)) {
        ORBAT_CHECK(takeEnding(*ending));
    } else if (const auto* refusal = std::get_if<letter::Refused>(&letter)) {
        m_laterEdits.clear();
        if (std::exchange(m_pending, std::nullopt))
            Q_EMIT refused({{}, Message::verbatim(refusal->reason)});
    } else if (const auto* asked = std::get_if<letter::Asked>(&letter)) {
        m_request = *asked;
        if (asked->asker != seat() && hasRemarkedTooOften())
            answer(false);
        else
            Q_EMIT remarked(describeRequest(asked->wish, asked->asker == seat()));
    } else if (const auto* answered = std::get_if<letter::Answered>(&letter)) {
        takeAnswer(*answered);
    } else {
        return strayLetter();
    }
    fetchAndSettle();
    Q_EMIT changed();
    return {};
}

void FriendGame::takeAnswer(const letter::Answered& answer) {
    if (m_request && m_request->asker == answer.asker)
        m_request.reset();
    if (!hasRemarkedTooOften())
        Q_EMIT remarked(answerNote(answer));
}

Result<> FriendGame::takePosition(const letter::Position& position) {
    ORBAT_TRY(const hoi::Tidings tidings, readTidings(position));
    if (!expects(position.game) || (position.game == m_file.game && isOver()))
        return strayLetter();
    // A host that has resumed an older copy of the game may have shown fewer cards.
    const bool fresh =
        !m_seen || position.game != m_file.game || (tidings.setup && !m_seen->continuesIn(*tidings.setup));
    if (fresh) {
        ORBAT_TRY(m_seen, hoi::SeenMatch::start(tidings, seat()));
        beginGame(position.game);
        m_whole.reset();
        m_pending.reset();
        m_laterEdits.clear();
    } else {
        ORBAT_CHECK(m_seen->take(tidings));
    }
    const std::optional<letter::Play> sent = std::exchange(m_pending, std::nullopt);
    if (sent && (sent->position == m_seen->position() || sent->move == Concession::spelling)) {
        send(sent->move, sent->chosen); // It may have been lost with the connection.
    } else if (sent && !m_laterEdits.empty()) {
        send(m_laterEdits.front(), true);
        m_laterEdits.pop_front();
    }
    if (tidings.setup)
        m_parcels.need(*tidings.setup);
    // The host's copy is the game, and must hold each move before the guest hears of it. The guest's may lag.
    constexpr int guestsLag = 1000;
    m_unsaved = true;
    if (fresh || seat() == hoi::hostSeat)
        saveOrTell();
    else if (!m_saving.isActive())
        m_saving.start(guestsLag);
    if (fresh)
        Q_EMIT dealt();
    return {};
}

Result<> FriendGame::takeEnding(const letter::Ending& ending) {
    if (isOver() && ending.game == m_file.game) {
        m_settledHere = false; // The other side has yet to hear of it.
        return {};
    }
    ORBAT_TRY(SavedGame game, readSavedGame(QByteArray::fromStdString(ending.saved), {}));
    if (!game.cards || game.game != hoi::Game::id || game.sandbox || !expects(ending.game))
        return strayLetter();
    ORBAT_TRY(game.cards, readBroughtCards(writeBroughtCards(*game.cards), 2));
    game.players[seat()] = PlayerKind::Human;
    game.players[opponentOf(seat())] = PlayerKind::Friend;
    ORBAT_TRY(std::unique_ptr<Match> whole, openMatch(game));
    if (!whole->outcome())
        return strayLetter();
    if (m_seen) // The table goes on drawing, so the cards that it knows should keep their ids.
        if (auto same = openMatch(hoi::withCardsFirst(game, m_seen->record().cards->cards));
            same && (*same)->outcome() == whole->outcome())
            whole = std::move(*same);
    const bool fresh = !m_seen || ending.game != m_file.game || !m_seen->continuesIn(*whole->record().cards);
    beginGame(ending.game);
    m_whole = std::move(whole);
    m_seen.reset();
    m_pending.reset();
    m_parcels.need(*game.cards);
    m_unsaved = true;
    saveOrTell();
    if (fresh)
        Q_EMIT dealt();
    return {};
}

/// Each game is saved and counted, so a host must not be able to deal one after another unasked.
bool FriendGame::expects(int game) const {
    constexpr int mostGames = 1'000'000;
    if (!match())
        return game >= 1 && game < mostGames;
    return game == m_file.game || (game == m_file.game + 1 && isOver() && m_wantsRematch);
}

void FriendGame::beginGame(int game) {
    if (std::exchange(m_file.game, game) == game)
        return;
    m_stored = {};
    m_wantsRematch = false;
    m_settledHere = false;
    m_counted = false;
}

void FriendGame::fetchAndSettle() {
    if (!m_channel)
        return;
    if (const std::optional<letter::Want> want = m_parcels.nextWant())
        sendToFriend(*want);
    if (isOver() && !m_unsaved && m_parcels.isComplete() && !std::exchange(m_settledHere, true))
        sendToFriend(letter::Settled{m_file.game});
}

void FriendGame::adopt(Channel* channel) {
    m_channel = channel;
    channel->setParent(this);
    connect(channel, &Channel::received, this, &FriendGame::receive);
    connect(channel, &Channel::ended, this, [this](Channel::End /*end*/, const Problem& why) { lose({why}, false); });
    m_parcels.connectionLost();
    m_settledHere = false;
}

void FriendGame::sendToFriend(const Letter& letter) {
    if (m_channel)
        m_channel->send(writeLetter(letter));
}

void FriendGame::part(Parting parting, const Problems& why) {
    sendToFriend(letter::Farewell{parting, worded(why).toStdString()});
    if (Channel* channel = std::exchange(m_channel, nullptr))
        channel->close();
}

void FriendGame::setLink(Link link, Problems trouble) {
    const bool wasConnected = std::exchange(m_link, link) == Link::Connected;
    m_trouble = std::move(trouble);
    if (link == Link::Connected && !wasConnected) {
        fetchAndSettle();
        Q_EMIT remarked(msg("Friends", "Your friend is here."));
    }
    Q_EMIT changed();
}

void FriendGame::breakOff(const Problems& why) {
    part(Parting::Refused, {why.front()});
    lose({{{}, msg("Friends", "What your friend’s Orbat sent was refused: %1").arg(why.front().describe())}}, true);
}

void FriendGame::lose(Problems why, bool final) {
    if (Channel* channel = std::exchange(m_channel, nullptr))
        channel->close();
    m_request.reset();
    m_link = Link::Waiting;
    m_trouble = std::move(why);
    connectionEnded(final);
    Q_EMIT changed();
}

void FriendGame::receive(const QByteArray& bytes) {
    const Result<> taken = readLetter(bytes).and_then([this](const Letter& letter) { return takeFromFriend(letter); });
    if (!taken)
        breakOff(taken.error());
}

Result<> FriendGame::takeFromFriend(const Letter& letter) {
    if (const auto* chat = std::get_if<letter::Chat>(&letter)) {
        if (!hasRemarkedTooOften())
            Q_EMIT remarked(msg("Friends", "Your friend: %1").arg(chat->text));
    } else if (std::holds_alternative<letter::Nudge>(letter)) {
        if (!hasRemarkedTooOften()) {
            Q_EMIT remarked(msg("Friends", "Your friend nudges you."));
            Q_EMIT nudged();
        }
    } else if (const auto* want = std::get_if<letter::Want>(&letter)) {
        sendToFriend(shownToFriend() ? m_parcels.serve(*want, *shownToFriend()) : letter::Piece{});
    } else if (const auto* piece = std::get_if<letter::Piece>(&letter)) {
        ORBAT_TRY(const bool arrived, m_parcels.take(*piece));
        fetchAndSettle();
        if (arrived)
            Q_EMIT parcelArrived();
        if (m_parcels.isComplete())
            Q_EMIT changed();
    } else if (const auto* settled = std::get_if<letter::Settled>(&letter)) {
        if (settled->game == m_file.game && std::exchange(m_settledThere, m_file.game) != m_file.game && isOver()) {
            m_unsaved = true;
            saveOrTell();
            Q_EMIT changed();
        }
    } else if (const auto* farewell = std::get_if<letter::Farewell>(&letter)) {
        takeFarewell(*farewell);
    } else {
        return takeFromAfar(letter);
    }
    return {};
}

void FriendGame::takeFarewell(const letter::Farewell& farewell) {
    switch (farewell.parting) {
    case Parting::Left:
        return lose({{{}, msg("Friends", "Your friend has left the table.")}}, false);
    case Parting::SeatTaken:
        return lose(
            {{{},
              msg("Friends", "Another guest has the seat."),
              msg("Friends", "If that was you, join from the same library. If not, ask for a new invitation.")}},
            true);
    case Parting::Replaced:
        return lose({{{}, msg("Friends", "You have joined this game in another Orbat.")}}, true);
    case Parting::Refused:
        return lose({{{}, msg("Friends", "Your friend’s Orbat refused what this one sent: %1").arg(farewell.reason)}},
                    true);
    }
}

bool FriendGame::hasRemarkedTooOften() {
    constexpr qint64 minute = 60'000;
    std::erase_if(m_remarks, [](const QElapsedTimer& since) { return since.hasExpired(minute); });
    if (m_remarks.size() >= limits::remarksPerMinute)
        return true;
    m_remarks.emplace_back().start();
    return false;
}

} // namespace orbat::friends
