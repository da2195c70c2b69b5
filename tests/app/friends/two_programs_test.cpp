#include "core/games/hoi/match/match.h"
#include "database/formats/games/saved_game_file.h"
#include "tests/app/friends/parties.h"
#include "tests/support/proxy.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace orbat::test {

/// A real `orbat-cli` that answers each decision by itself.
class Program {
public:
    Program(const Designer& owner, const QStringList& arguments) {
        QObject::connect(&m_process, &QProcess::readyReadStandardOutput, [this] {
            while (m_process.canReadLine()) {
                last = QJsonDocument::fromJson(m_process.readLine()).object();
                invitation = last.value("invitation").toString(invitation);
                for (const QJsonValue event : last.value("events").toArray())
                    furthest = std::max(furthest, event["after_move"].toInt());
                if (last.contains("moves") && ++decisions)
                    m_process.write("{\"auto\": true}\n");
            }
        });
        m_process.start(QCoreApplication::applicationDirPath() + "/orbat-cli",
                        arguments + QStringList{"--json", "--library", owner.libraryPath()});
    }

    ~Program() {
        m_process.disconnect();
        m_process.kill();
        m_process.waitForFinished();
    }

    [[nodiscard]] bool hasEnded() const { return m_process.state() == QProcess::NotRunning; }
    [[nodiscard]] int exit() const {
        return soon([this] { return hasEnded(); }, 200'000) && m_process.exitStatus() == QProcess::NormalExit
                   ? m_process.exitCode()
                   : -1;
    }
    [[nodiscard]] QByteArray errors() { return m_errors += m_process.readAllStandardError(); }
    [[nodiscard]] Invitation invited() const {
        soon([this] { return !invitation.isEmpty() || hasEnded(); });
        return must(readInvitation(invitation));
    }

    QJsonObject last;
    QString invitation;
    int decisions = 0;
    int furthest = 0; // The latest move that it has told of.

private:
    QProcess m_process;
    QByteArray m_errors;
};

/// Stands between the two with the invitation's secret, and so reads all that the guest is sent.
struct Eavesdropper : QObject {
    explicit Eavesdropper(const Invitation& real) : door(real.secret) {
        invitation = {{{"127.0.0.1", must(door.open(anyLoopbackPort))}}, real.secret};
        connect(&door, &friends::Door::knocked, this, [this, real](friends::Channel* guest, const QByteArray& first) {
            guest->setParent(this);
            connect(&caller, &friends::Caller::reached, guest, [this, guest, first](friends::Channel* host) {
                host->setParent(this);
                host->send(first);
                connect(guest, &friends::Channel::received, host, &friends::Channel::send);
                connect(host, &friends::Channel::received, guest, &friends::Channel::send);
                connect(host, &friends::Channel::received, this, [this](const QByteArray& bytes) { toGuest << bytes; });
            });
            caller.call(real);
        });
    }

    friends::Door door;
    friends::Caller caller;
    Invitation invitation;
    QByteArrayList toGuest;
};

QStringList hostingWith(std::uint64_t seed) {
    return {"host", "ann deck", "--listen", anyLoopbackPort.text(), "--seed", QString::number(seed)};
}

SavedGame onlyGameOf(const Designer& owner) {
    if (owner.games().size() != 1)
        qFatal("%s has %d saved games.", owner.name.c_str(), static_cast<int>(owner.games().size()));
    return must(readSavedGame(must(owner.library.games().document(owner.games()[0].id)), {}));
}

std::uint64_t seedsToPlay() {
    return static_cast<std::uint64_t>(std::max(1, qEnvironmentVariableIntValue("ORBAT_TEST_EFFORT")));
}

class TwoProgramsTest : public QObject {
    Q_OBJECT

    /// Both have the same finished game, and it has counted once for each deck.
    static void compareEndings(const Designer& ann, const Designer& bob) {
        SavedGame guests = hoi::withCardsFirst(onlyGameOf(bob), onlyGameOf(ann).cards->cards);
        QVERIFY(guests.players == (std::array{PlayerKind::Friend, PlayerKind::Human}));
        std::swap(guests.players[0], guests.players[1]);
        QVERIFY(guests == onlyGameOf(ann));
        const DeckRecord record = ann.ownDeck().record;
        QCOMPARE(record.wins + record.losses + record.draws, 1);
        QVERIFY(bob.ownDeck().record == (DeckRecord{record.losses, record.wins, record.draws}));
    }

private Q_SLOTS:
    void theGuestsBytesNeverHoldAHiddenCard() {
        for (std::uint64_t seed = 1; seed <= seedsToPlay(); ++seed) {
            const Designer ann("ann");
            const Designer bob("bob");
            Program host(ann, hostingWith(seed) << "-o" << ann.path("game.orbatgame"));
            const Eavesdropper between(host.invited());
            Program guest(bob, {"join", between.invitation.code(), "bob deck", "--keep-cards"});
            QVERIFY2(guest.exit() == 0, guest.errors());
            QVERIFY2(host.exit() == 0, host.errors());
            QCOMPARE(guest.last["outcome"], host.last["outcome"]);
            QVERIFY(guest.errors().contains("“ann deck” has 34 cards, and is legal in Quick."));
            QVERIFY(guest.errors().contains("Added 15 cards"));
            compareEndings(ann, bob);

            // The finished game, as a player in the guest's seat would have read it, says when each card showed.
            const SavedGame game = must(readSavedGameFile(ann.path("game.orbatgame")));
            const std::vector<LogLine> log = must(hoi::startMatch(game).map([&](std::unique_ptr<Match> match) {
                must(match->playAll(game.moves));
                return match->log(hoi::guestSeat);
            }));
            const CataloguePtr cards = ann.catalogue();
            int neverShown = 0;
            for (const Card* card : cards->cardsOf("own")) {
                const auto line = std::ranges::find_if(log, [&](const LogLine& each) {
                    return each.text.english().find(card->name) != std::string::npos;
                });
                const std::size_t shownAt = line == log.end() ? mostMoves : line->position;
                neverShown += int{line == log.end()};
                QByteArrayList marks{card->name.c_str(), card->id.c_str(), card->flavor.c_str(), card->art.c_str(),
                                     must(ann.library.pictures().get(card->art)).right(100)};
                if (card->hasTrait("ann-lore"))
                    marks << "annLore"
                          << "ann-lore"
                          << "ann reminds";
                std::size_t position = 0;
                bool arrived = false;
                for (const QByteArray& bytes : between.toGuest) {
                    const Letter letter = must(readLetter(bytes));
                    if (const auto* told = std::get_if<letter::Position>(&letter))
                        position = told->from + told->eventCounts.size() - 1;
                    else if (std::holds_alternative<letter::Ending>(letter))
                        position = mostMoves;
                    for (const QByteArray& mark : marks)
                        QVERIFY2(position >= shownAt || !bytes.contains(mark), card->name.c_str());
                    arrived = arrived || bytes.contains(marks[4]);
                    QVERIFY(!bytes.contains("private note"));
                }
                QVERIFY2(arrived, card->name.c_str());
            }
            QVERIFY(neverShown > 0 && neverShown < 14);
        }
    }

    void aGameSurvivesKillsAndABadNetwork() {
        for (std::uint64_t seed = 1; seed <= seedsToPlay(); ++seed) {
            const Designer ann("ann");
            const Designer bob("bob");
            Random random(seed);
            Proxy proxy(seed);
            proxy.delay = 2;
            proxy.longestPiece = 300;
            auto host = std::make_unique<Program>(ann, hostingWith(seed));
            proxy.target = host->invited().addresses[0].port;
            const QString code = Invitation{{proxy.address()}, host->invited().secret}.code();
            auto guest = std::make_unique<Program>(bob, QStringList{"join", code, "bob deck"});
            QVERIFY(soon([&] { return guest->decisions > 0; }));
            proxy.meanLife = 150'000;

            // Killing stops before the game can end, which takes four rounds.
            int kills = 0;
            for (; kills < 6 && host->last.value("view")["round"].toInt() < 3; ++kills) {
                Program& watched = kills % 2 == 0 ? *host : *guest;
                const int decisions = watched.decisions + 1 + static_cast<int>(random.below(3));
                QVERIFY2(soon([&] { return watched.decisions >= decisions; }),
                         "Host: " + host->errors() + "Guest: " + guest->errors());
                QTest::qWait(static_cast<int>(random.below(15)));
                if (random.below(3) == 0)
                    proxy.cut();
                if (std::cmp_equal(kills % 2, seed % 2)) {
                    guest.reset();
                    guest = std::make_unique<Program>(bob, QStringList{"join", code, "bob deck"});
                    continue;
                }
                host.reset();
                const auto kept = must(friends::findKeptGame(ann.library, must(readInvitation(code)), hoi::hostSeat));
                QVERIFY(std::cmp_greater_equal(kept->file.whole->moves.size(), guest->furthest));
                host = std::make_unique<Program>(ann, QStringList{"host", "--resume", code});
            }
            QVERIFY(kills >= 2);
            QVERIFY(soon([&] { return guest->last.contains("outcome"); }, 200'000));
            proxy.meanLife = 0;
            QVERIFY2(guest->exit() == 0, guest->errors());
            QVERIFY2(host->exit() == 0, host->errors());
            QVERIFY(proxy.cuts > 0);
            compareEndings(ann, bob);

            // The same players make the same moves on a good network.
            const Designer undisturbed("ann");
            const Designer visitor("bob");
            const Program calm(undisturbed, hostingWith(seed));
            QCOMPARE(Program(visitor, {"join", calm.invited().code(), "bob deck"}).exit(), 0);
            QCOMPARE(calm.exit(), 0);
            QVERIFY(onlyGameOf(undisturbed).moves == onlyGameOf(ann).moves);
        }
    }

    void aProgramStartedMeanwhileKeepsNoConnectionOpen() {
        const QByteArray secret = friends::randomBytes(Invitation::secretBytes);
        friends::Door door(secret);
        HandDriven host;
        connect(&door, &friends::Door::knocked, &host, &HandDriven::adopt);
        HandDriven guest;
        guest.call({{{"127.0.0.1", must(door.open(anyLoopbackPort))}}, secret});
        QVERIFY(soon([&] { return !guest.channel.isNull(); }));
        guest.send(letter::Nudge{});
        QVERIFY(soon([&] { return !host.channel.isNull(); }));
        std::optional<friends::Channel::End> end;
        connect(guest.channel, &friends::Channel::ended, &guest, [&](friends::Channel::End how) { end = how; });

        const Designer ann("ann");
        const Program child(ann, hostingWith(1));
        QVERIFY(!child.invited().addresses.empty());
        host.channel->close();
        QVERIFY(soon([&] { return end.has_value(); }));
        QVERIFY(end == friends::Channel::End::Dropped);
    }

    void troubleGetsAMessage() {
        const Designer ann("ann");
        const Designer bob("bob");
        auto host = std::make_unique<Program>(ann, hostingWith(1) << "--wait"
                                                                  << "0");
        Invitation wrong = host->invited();
        wrong.secret[0] = static_cast<char>(wrong.secret[0] ^ 1);
        Program stranger(bob, {"join", wrong.code(), "bob deck"});
        QCOMPARE(stranger.exit(), 2);
        QVERIFY2(stranger.errors().contains("The invitation was not accepted."), stranger.errors());

        {
            const Program guest(bob, {"join", host->invitation, "bob deck"});
            QVERIFY(soon([&] { return guest.decisions > 0; }));
        }
        QCOMPARE(host->exit(), 2);
        QVERIFY2(host->errors().contains("has not come back") && host->errors().contains("host --resume"),
                 host->errors());
        VERIFY_FAILS(readSavedGame(must(ann.library.games().document(ann.games().at(0).id)), {}), "not over");

        Program late(bob, {"join", wrong.code(), "bob deck"});
        QCOMPARE(late.exit(), 2);
        QVERIFY2(late.errors().contains("cannot be reached"), late.errors());
    }
};

ORBAT_TEST(TwoProgramsTest)

} // namespace orbat::test

#include "two_programs_test.moc"
