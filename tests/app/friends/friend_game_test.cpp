#include "database/formats/games/saved_game_file.h"
#include "database/formats/io/limits.h"
#include "tests/app/friends/parties.h"
#include "tests/support/proxy.h"

namespace orbat::test {

using friends::FriendGame;

/// Two libraries, and a host who waits behind a proxy.
struct Evening {
    Evening() {
        host = must(friends::host(ann.library, *ann.catalogue(), ann.bring(hoi::hostSeat), {anyLoopbackPort, {}, 5}));
        proxy.target = host->invitation().addresses.at(0).port;
        invitation = {{proxy.address()}, host->invitation().secret};
    }

    friends::FriendGamePtr joinAs(const Designer& who) const {
        return must(friends::join(who.library, *who.catalogue(), invitation, who.bring(hoi::guestSeat)));
    }

    bool deal() {
        guest = joinAs(bob);
        QObject::connect(guest.get(), &FriendGame::remarked,
                         [this](const Message& line) { remarks << line.english().c_str(); });
        if (!soon([this] { return guest->terms().has_value(); }))
            return false;
        host->accept();
        guest->accept();
        return inStep();
    }

    bool inStep() const {
        return soon([this] {
            return guest->match() && host->match() && !guest->awaitsAnswer() &&
                   guest->link() == FriendGame::Link::Connected &&
                   guest->match()->position() == host->match()->position();
        });
    }

    bool playUntil(const std::function<bool()>& done) const {
        while (inStep() && !done() && !host->isOver()) {
            FriendGame& mover = host->canAct() ? *host : *guest;
            if (mover.play(mover.match()->choiceOf(PlayerKind::Standard)))
                return false;
        }
        return done();
    }

    /// A guest whose letters the test writes.
    void dealTo(HandDriven& hand) const {
        hand.call(invitation);
        soon([&] { return hand.channel != nullptr; });
        hand.send(letter::Join{"hand", writeBroughtCards(bob.bring(hoi::guestSeat))});
        hand.next<letter::Terms>();
        host->accept();
        hand.send(letter::Ready{});
        hand.next<letter::Position>();
    }

    Designer ann{"ann"};
    Designer bob{"bob"};
    Proxy proxy;
    Invitation invitation;
    QStringList remarks; // The guest's.
    friends::FriendGamePtr host;
    friends::FriendGamePtr guest;
};

bool complainsOf(const FriendGame& side, std::string_view words) {
    return soon([&] { return describe(side.trouble()).english().find(words) != std::string::npos; });
}

class FriendGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bothSeeTheTermsBeforeAnyCardIsDealt() {
        Evening evening;
        CardSetup deck = evening.bob.bring(hoi::guestSeat);
        deck.decks[hoi::guestSeat].main[1].count = 7;
        deck.cards[1].ability = "Whistle a march.";
        deck.unplayed = unplayedIn(deck);
        evening.guest = must(friends::join(evening.bob.library, *evening.bob.catalogue(), evening.invitation, deck));
        QVERIFY(soon([&] { return evening.guest->terms().has_value(); }));
        evening.guest->accept();
        QVERIFY(soon([&] { return evening.host->terms()->ready[hoi::guestSeat]; }));
        for (const FriendGame* side : {evening.host.get(), evening.guest.get()}) {
            const auto& decks = side->terms()->decks;
            QCOMPARE(describeLegality(decks[0], side->terms()->format).english(),
                     "“ann deck” has 34 cards, and is legal in Quick.");
            QCOMPARE(describeLegality(decks[1], "Quick").english(),
                     "“bob deck” has 39 cards, and is not legal in Quick (rule 1.2).");
            QCOMPARE(decks[0].unplayedCards, 0);
            QCOMPARE(decks[1].unplayedCards, 1);
            QVERIFY(!side->match());
        }
    }

    void picturesAndLooksTravelButEnterNoLibraryUnasked() {
        Evening evening;
        const std::size_t cards = evening.bob.catalogue()->size();
        QVERIFY(evening.deal());
        QVERIFY(!evening.guest->play(Move::of(Concession())));
        QVERIFY(soon([&] { return evening.host->isSettled() && evening.guest->isSettled(); }));
        const Card raid = *evening.ann.catalogue()->find({"own", "annraid"});
        const QByteArray art = must(evening.ann.library.pictures().get(raid.art));
        QVERIFY(art.size() > 2 * (128 << 10));
        const PictureSource files = evening.guest->parcels().source();
        QVERIFY(files(raid.art) == art);
        QVERIFY(!must(evening.bob.library.pictures().contains(raid.art)));
        QCOMPARE(evening.bob.catalogue()->size(), cards);

        const Library& library = evening.bob.library;
        const auto adopt = [&] {
            return must(friends::adoptCards(library, *evening.bob.catalogue(), *evening.guest->match()->record().cards,
                                            hoi::guestSeat, files));
        };
        must(library.cards().write(adopt()));
        const CataloguePtr after = evening.bob.catalogue();
        QCOMPARE(after->size(), cards + 15);
        QCOMPARE(after->cardsOf("own").size(), 15U);
        const Card& copy = after->named("annRaid").front()->card;
        QVERIFY(must(library.pictures().get(copy.art)) == art);
        QVERIFY(copy.custom.empty());
        QCOMPARE(after->findSet(copy.set)->theme, "format: 1\nname: ann look\n");
        QVERIFY(adopt().empty());
    }

    void aMoveThatIsLostWithTheConnectionIsMadeOnce() {
        Evening evening;
        QVERIFY(evening.deal());
        QVERIFY(evening.playUntil([&] { return evening.guest->canAct(); }));
        const std::size_t before = evening.host->match()->position();
        evening.proxy.swallowing = true;
        QVERIFY(!evening.guest->play(evening.guest->match()->legalMoves().front()));
        QVERIFY(!evening.guest->canAct());
        QTest::qWait(30);
        evening.proxy.cut();
        evening.proxy.swallowing = false;
        QVERIFY(complainsOf(*evening.guest, "was lost"));
        QVERIFY(evening.inStep());
        QCOMPARE(evening.host->match()->position(), before + 1);
    }

    void aTakeBackNeedsConsent() {
        Evening evening;
        QVERIFY(evening.deal());
        QVERIFY(evening.playUntil([&] { return evening.guest->canAct() && evening.host->match()->position() > 20; }));
        const std::size_t decision = evening.guest->match()->position();
        const std::size_t lines = evening.guest->match()->log(hoi::guestSeat).size();
        QVERIFY(evening.playUntil([&] { return evening.guest->match()->position() > decision; }));
        const std::size_t after = evening.guest->match()->position();
        for (const bool granted : {false, true}) {
            evening.guest->ask(Wish::TakeBack);
            QVERIFY(soon([&] { return evening.guest->request().has_value(); }));
            evening.guest->answer(true); // Not the asker's to give.
            evening.guest->say("please");
            QTest::qWait(30);
            QVERIFY(evening.host->request());
            evening.host->answer(granted);
            QVERIFY(soon([&] { return !evening.guest->request(); }) && evening.inStep());
            QCOMPARE(evening.guest->match()->position(), granted ? decision : after);
        }
        QCOMPARE(evening.guest->match()->log(hoi::guestSeat).size(), lines);
        QVERIFY(evening.playUntil([&] { return evening.host->isOver(); }));
    }

    void eitherMayConcedeOutOfTurnAndEachGameJoinsTheRecords() {
        Evening evening;
        QVERIFY(evening.deal());
        QVERIFY(evening.host->canAct());
        QVERIFY(!evening.guest->play(Move::of(Concession())));
        QVERIFY(soon([&] { return evening.guest->isSettled() && evening.host->isSettled(); }));
        QCOMPARE(evening.guest->match()->outcome()->winner, hoi::hostSeat);

        evening.guest->ask(Wish::Rematch);
        QVERIFY(soon([&] { return evening.host->request().has_value(); }));
        QVERIFY(evening.host->isOver());
        evening.host->ask(Wish::Rematch);
        QVERIFY(soon([&] { return !evening.guest->isOver(); }));
        QVERIFY(evening.guest->match()->record().cards->decks[hoi::hostSeat].main.empty());
        QVERIFY(evening.playUntil([&] { return evening.guest->canAct(); }));
        QVERIFY(!evening.host->play(Move::of(Concession())));
        QVERIFY(soon([&] { return evening.guest->isSettled() && evening.host->isSettled(); }));
        for (const Designer* who : {&evening.ann, &evening.bob}) {
            QVERIFY(who->ownDeck().record == (DeckRecord{1, 1, 0}));
            QCOMPARE(who->games().size(), 2U);
            for (const StoredGame& stored : who->games())
                VERIFY_OK(readSavedGame(must(who->library.games().document(stored.id)), {}));
        }
    }

    void anEndingThatTheGuestMissedWaitsForThem() {
        Evening evening;
        QVERIFY(evening.deal());
        evening.guest.reset();
        QVERIFY(!evening.host->play(Move::of(Concession())));
        evening.host.reset();
        const Designer& ann = evening.ann;
        const auto kept = [&] { return must(friends::findKeptGame(ann.library, evening.invitation, hoi::hostSeat)); };
        evening.host = must(friends::resumeAsHost(ann.library, *ann.catalogue(), kept().value()));
        evening.guest = evening.joinAs(evening.bob);
        QVERIFY(soon([&] { return evening.guest->isSettled() && evening.host->isSettled(); }));
        QVERIFY(!kept());
        QVERIFY(ann.ownDeck().record == (DeckRecord{0, 1, 0}));
        QVERIFY(evening.bob.ownDeck().record == (DeckRecord{1, 0, 0}));
        QCOMPARE(ann.games().size() + evening.bob.games().size(), 2U);
    }

    void whatOrbatDoesNotPlayIsCarriedOutByHand() {
        Evening evening;
        Card sage = *evening.bob.catalogue()->find({"own", "bobsage"});
        sage.ability = "Whistle a march.";
        must(evening.bob.library.cards().write({.cards = {sage}}));
        QVERIFY(evening.deal());
        const auto seen = [&] { return dynamic_cast<const hoi::FrameSource&>(*evening.host->match()).frame(0).seen(); };
        QVERIFY(evening.playUntil([&] { return evening.guest->canAct() && seen().step == hoi::Step::Armament; }));
        QVERIFY(!evening.guest->play(Move::of(hoi::Edit::setVp(hoi::guestSeat, 2))));
        QVERIFY(!evening.guest->play(Move::of(hoi::Edit::setVp(hoi::hostSeat, 3))));
        QVERIFY(evening.inStep());
        QCOMPARE(seen().players[hoi::guestSeat].assets.victoryPoints, 2);
        QCOMPARE(seen().players[hoi::hostSeat].assets.victoryPoints, 3);

        std::string refusal;
        connect(evening.guest.get(), &FriendGame::refused, [&](const Refusal& why) { refusal = why.reason.english(); });
        QVERIFY(!evening.guest->play(Move::of(hoi::Edit::remove(hoi::hostSeat, hoi::Zone::Hand, 0))));
        QVERIFY(soon([&] { return refusal.starts_with("Only your friend"); }));
    }

    void anotherWithTheInvitationCannotTakeTheSeat() {
        Evening evening;
        QVERIFY(evening.deal());
        evening.guest.reset();
        QVERIFY(complainsOf(*evening.host, "has left"));
        const Designer eve("eve");
        const friends::FriendGamePtr other = evening.joinAs(eve);
        QVERIFY(complainsOf(*other, "Another guest has the seat"));
        QVERIFY(other->link() == FriendGame::Link::Stopped && !other->terms());
        evening.guest = evening.joinAs(evening.bob);
        QVERIFY(evening.guest->match()); // From its own saved game.
        QVERIFY(evening.inStep());
    }

    void aGuestThatCheatsIsRefusedAndTheGameIsKept() {
        Evening evening;
        HandDriven hand;
        evening.dealTo(hand);
        hand.send(letter::Play{static_cast<std::uint32_t>(evening.host->match()->position()), "done", true});
        QCOMPARE(hand.next<letter::Refused>().reason, "It is not your turn to decide.");
        while (evening.host->canAct())
            QVERIFY(!evening.host->play(evening.host->match()->legalMoves().front()));
        const auto position = static_cast<std::uint32_t>(evening.host->match()->position());
        for (const char* move : {"concede 1", "edit vp 2 99", "attack own/bobraid", "return own-host/annsage", ""}) {
            hand.send(letter::Play{position, move, true});
            QVERIFY(!hand.next<letter::Refused>().reason.empty());
        }
        hand.send(letter::Want{evening.ann.catalogue()->find({"own", "annsage"})->art, 0});
        QCOMPARE(hand.next<letter::Piece>().size, 0U);
        hand.send(letter::Ending{1, "{}"});
        QVERIFY(hand.next<letter::Farewell>().parting == Parting::Refused);
        QVERIFY(complainsOf(*evening.host, "out of turn"));
        QCOMPARE(evening.host->match()->position(), position);
        QCOMPARE(evening.ann.games().size(), 1U);
    }

    void aDeckIsCheckedLikeAnImport() {
        Evening evening;
        const std::string good = writeBroughtCards(evening.bob.bring(hoi::guestSeat));
        const auto changed = [&](const char* from, const char* to) {
            return QByteArray(good.c_str()).replace(from, to).toStdString();
        };
        for (const std::string& deck :
             {changed("\"armor\":1", "\"armor\":99"), changed("\"own\"", "\" own\""),
              changed("\"count\":2", "\"count\":200"), good.substr(1), good + std::string(limits::broughtBytes, ' ')}) {
            QVERIFY(deck != good);
            HandDriven hand;
            hand.call(evening.invitation);
            QVERIFY(soon([&] { return hand.channel != nullptr; }));
            hand.send(letter::Join{"hand", deck});
            QVERIFY(hand.next<letter::Farewell>().parting == Parting::Refused);
            QVERIFY(complainsOf(*evening.host, "deck cannot be played"));
        }
        QVERIFY(evening.deal());
    }

    void chatIsOneShortLineAtATime() {
        Evening evening;
        HandDriven hand;
        evening.dealTo(hand);
        QStringList lines;
        connect(evening.host.get(), &FriendGame::remarked,
                [&](const Message& line) { lines << line.english().c_str(); });
        hand.send(letter::Chat{"<b>%1</b>\nYou: \x1b[2Jhi\u202e\u202c"});
        for (int line = 0; line < 100; ++line)
            hand.send(letter::Chat{std::string(5000, 'a')});
        hand.send(letter::Want{});
        hand.next<letter::Piece>();
        QCOMPARE(lines.size(), limits::remarksPerMinute);
        QCOMPARE(lines[0], "Your friend: <b>%1</b> You: [2Jhi");
        QCOMPARE(lines[1], "Your friend: " + QString(limits::chatLetters, u'a'));
    }

    void aHostThatSendsNonsenseLeavesTheGuestsGameAsItWas() {
        Evening evening;
        QVERIFY(evening.deal());
        QVERIFY(evening.playUntil([&] { return evening.guest->match()->position() > 10; }));
        const std::size_t position = evening.guest->match()->position();
        evening.host.reset();
        friends::Door door(evening.invitation.secret);
        evening.proxy.target = must(door.open(anyLoopbackPort));
        HandDriven hand;
        connect(&door, &friends::Door::knocked, &hand, &HandDriven::adopt);
        QVERIFY(soon([&] { return hand.channel != nullptr; }));
        hand.send(toLetter(dynamic_cast<const hoi::SeenMatch&>(*evening.guest->match()).whole(), 2));
        QVERIFY(complainsOf(*evening.guest, "out of turn")); // A rematch that nobody has asked for.
        QVERIFY(soon([&] { return hand.channel == nullptr; }));
        evening.guest->tryAgain();
        QVERIFY(soon([&] { return hand.channel != nullptr; }));
        hand.send(
            letter::Position{1,
                             "",
                             static_cast<std::uint32_t>(position + 1),
                             {0},
                             dynamic_cast<const hoi::SeenMatch&>(*evening.guest->match()).whole().frame + "nonsense"});
        QVERIFY(complainsOf(*evening.guest, "The position is damaged"));
        QVERIFY(evening.guest->link() == FriendGame::Link::Stopped);
        VERIFY_OK(evening.guest->save());
        QCOMPARE(evening.joinAs(evening.bob)->match()->position(), position);
    }
};

ORBAT_TEST(FriendGameTest)

} // namespace orbat::test

#include "friend_game_test.moc"
