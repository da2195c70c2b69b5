#include "app/cli/play/friend_terminal.h"

#include "app/cli/play/match_output.h"
#include "app/cli/shell/console.h"
#include "app/common/text.h"
#include "core/support/try.h"
#include "database/formats/io/atomic_file.h"

#include <QJsonDocument>

#include <utility>

namespace orbat::cli {
namespace {

using friends::FriendGame;

/// A program's line, as a person would type it, if it is one that needs no decision.
QString asTyped(const QString& line) {
    const QJsonObject json = QJsonDocument::fromJson(line.toUtf8()).object();
    if (json["say"].isString())
        return "say " + json["say"].toString();
    if (json["grant"].isBool())
        return json["grant"].toBool() ? "yes" : "no";
    if (json["move"] == qs(Concession::spelling))
        return qs(Concession::spelling);
    return json["undo"].toBool() ? "undo" : json["nudge"].toBool() ? "nudge" : "";
}

} // namespace

FriendTerminal::FriendTerminal(Console& console, FriendGame& game, Settings settings)
    : m_console(console), m_game(game), m_settings(std::move(settings)),
      m_dialogue(Dialogue::make(console, *this, m_settings.json)) {
    // Later, so that a move is never answered from inside the dialogue that made it.
    m_following.setSingleShot(true);
    m_following.callOnTimeout(&m_loop, [this] { follow(); });
    QObject::connect(&game, &FriendGame::changed, &m_following, qOverload<>(&QTimer::start));
    QObject::connect(&game, &FriendGame::refused, &m_loop, [this](const Refusal& why) { m_dialogue->refuse(why); });
    QObject::connect(&game, &FriendGame::remarked, &m_loop, [this](const Message& line) { m_console.warn(line); });
    QObject::connect(&game, &FriendGame::saved, &m_loop, [this] { writeOutput(); });
    QObject::connect(&game, &FriendGame::notSaved, &m_loop, [this](const Problems& why) { m_console.warn(why); });
    QObject::connect(&m_reading, &QFutureWatcherBase::finished, &m_loop, [this] {
        m_isReading = false;
        m_line = m_reading.result();
        m_inputEnded = !m_line;
        follow();
    });
    m_patience.setSingleShot(true);
    m_patience.callOnTimeout(&m_loop, [this] {
        finish(m_game.isOver() ? Result<>() : fail(msg("Friends", "Your friend has not come back.")));
    });
}

Result<> FriendTerminal::run() {
    if (m_game.seat() == hoi::hostSeat)
        printInvitation();
    if (m_game.match())
        writeOutput();
    m_following.start();
    if (!m_result)
        m_loop.exec();
    ORBAT_CHECK(m_game.save());
    if (m_game.match() && !m_game.isOver()) {
        m_dialogue->conclude();
        m_console.warn(msg("Friends", "The game so far is kept. To go on: orbat-cli %1 --resume %2")
                           .arg(m_game.seat() == hoi::hostSeat ? "host" : "join")
                           .arg('"' + m_game.invitation().code().toStdString() + '"'));
    }
    return *m_result;
}

void FriendTerminal::printInvitation() {
    const QString code = m_game.invitation().code();
    if (m_settings.json)
        return m_console.printJson({{"invitation", code}});
    m_console.print(msg("Friends", "Send this invitation to your friend, and to nobody else:"));
    m_console.print(code);
}

bool FriendTerminal::takeBack() {
    m_game.ask(Wish::TakeBack);
    return false;
}

void FriendTerminal::follow() {
    followLink();
    followTerms();
    const bool isAsked = m_game.request() && m_game.request()->asker != m_game.seat();
    if (!std::exchange(m_wasAsked, isAsked) && isAsked && !m_game.isOver())
        m_console.warn(msg("Friends", "Answer with %1 or %2.")
                           .arg(m_settings.json ? R"({"grant": true})" : "yes")
                           .arg(m_settings.json ? R"({"grant": false})" : "no"));
    if (m_result)
        return;
    if (m_game.isOver()) {
        if (!std::exchange(m_concluded, true))
            m_dialogue->conclude();
        if (m_game.isSettled())
            finish({});
    } else {
        if (m_game.match() && m_asked != match().position() && !m_game.awaitsAnswer()) {
            m_asked = match().position();
            if (m_game.canAct())
                m_dialogue->ask();
            else if (!m_settings.json)
                printLog(m_console, m_dialogue->news());
        }
        followInput();
    }
    if (!m_console.flush())
        finish({});
}

void FriendTerminal::followLink() {
    if (m_game.link() == FriendGame::Link::Stopped)
        return finish(m_game.isOver() ? Result<>() : fail(m_game.trouble()));
    const std::string trouble = describe(m_game.trouble()).english();
    if (std::exchange(m_troubleShown, trouble) != trouble && !m_game.isSettled())
        m_console.warn(m_game.trouble());
    // All that is left to do after the end is to hand over the last pictures and the replay.
    const std::chrono::seconds wait =
        m_game.isOver() ? std::min(m_settings.wait, std::chrono::seconds(10)) : m_settings.wait;
    const bool awaitsFirstGuest = m_game.seat() == hoi::hostSeat && !m_game.match();
    if (m_game.link() == FriendGame::Link::Connected || awaitsFirstGuest)
        m_patience.stop();
    else if ((!m_patience.isActive() || m_patience.intervalAsDuration() != wait) && (m_game.terms() || m_game.match()))
        m_patience.start(wait);
}

void FriendTerminal::followTerms() {
    const std::optional<letter::Terms>& terms = m_game.terms();
    if (terms && (!m_termsShown || m_termsShown->decks != terms->decks)) {
        m_termsShown = terms;
        for (const Seat seat : {m_game.seat(), opponentOf(m_game.seat())}) {
            const hoi::DeckSummary& deck = terms->decks[seat];
            m_console.warn(Message::joined({describeLegality(deck, terms->format), describeUnplayed(deck)}, " "));
        }
    }
    m_game.accept();
}

void FriendTerminal::followInput() {
    // A move on its way is waited for, so that a script's lines take effect in their order.
    if (m_game.awaitsAnswer() && m_game.link() == FriendGame::Link::Connected)
        return;
    if (m_line && obeyAtOnce(m_settings.json ? asTyped(*m_line) : m_line->simplified())) {
        m_line.reset();
    } else if (m_line && m_game.canAct()) {
        m_dialogue->hear(*std::exchange(m_line, std::nullopt));
    } else if (m_inputEnded && m_game.canAct()) {
        finish({});
    }
    if (!m_line && !m_inputEnded && !m_result && !m_game.isOver() && !std::exchange(m_isReading, true))
        m_reading.setFuture(m_console.readLineLater());
}

bool FriendTerminal::obeyAtOnce(const QString& line) {
    const QString command = line.toLower();
    if (command == "quit")
        finish({});
    else if (command.startsWith("say ") && m_game.terms())
        m_game.say(line.mid(4));
    else if (!m_game.match())
        return false;
    else if (command == "nudge")
        m_game.nudge();
    else if (command == "undo")
        takeBack();
    else if ((command == "yes" || command == "no") && m_game.request())
        m_game.answer(command == "yes");
    else
        return command == qs(Concession::spelling) && !m_game.play(Move::of(Concession()));
    return true;
}

void FriendTerminal::writeOutput() {
    if (m_settings.output.isEmpty())
        return;
    if (Result<> written = writeFile(m_settings.output, m_game.document()); !written)
        finish(std::move(written));
}

void FriendTerminal::finish(Result<> result) {
    if (!m_result)
        m_result = std::move(result);
    m_loop.quit();
}

} // namespace orbat::cli
