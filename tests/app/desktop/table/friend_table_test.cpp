#include "app/desktop/match/friends/friend_dialog.h"
#include "app/desktop/match/friends/friend_tools.h"
#include "tests/app/desktop/table/seated.h"
#include "tests/app/friends/parties.h"
#include "tests/support/dialogs.h"
#include "tests/support/proxy.h"

#include <QListView>
#include <QSpinBox>

namespace orbat::test {

namespace {

/// The window is one side, and the other is played by the standard bot behind a proxy.
struct Visiting : Seated {
    void join(const std::string& deck, std::uint64_t seed) {
        const CardSetup brought = must(friends::bringDeck(*other.catalogue(), other.deck(deck).deck, hoi::hostSeat,
                                                          must(other.library.formats().get(standardFormat))));
        hostWith(brought, seed);
    }

    void hostWith(const CardSetup& brought, std::uint64_t seed) {
        there = must(friends::host(other.library, *other.catalogue(), brought, {anyLoopbackPort, {}, seed}));
        proxy.target = there->invitation().addresses.at(0).port;
        press("join-game");
        find<QLineEdit>("invitation")->setText(Invitation{{proxy.address()}, there->invitation().secret}.code());
        find<QComboBox>("friend-deck")->setCurrentText("Red Steamroller");
        press("friend-ahead");
        start();
    }

    void start() {
        waitUntil([&] { return find<QPushButton>("friend-ahead")->isEnabled() && there->terms(); });
        terms = find<Banner>("their-terms")->text();
        there->accept();
        QTest::mouseClick(find<QPushButton>("friend-ahead"), Qt::LeftButton);
        waitUntil([&] { return page().controller() != nullptr; });
        regainFocus(*this);
        QObject::connect(
            there.get(), &friends::FriendGame::changed, there.get(), [this] { moveThere(); }, Qt::QueuedConnection);
        moveThere();
        wait();
    }

    void moveThere() const {
        if (there->canAct())
            static_cast<void>(there->play(there->match()->choiceOf(PlayerKind::Standard)));
    }

    [[nodiscard]] const Match& seen() const { return controller().match(); }
    [[nodiscard]] bool isOffered(const QString& action) const {
        return page().findChild<QAction*>(action)->isVisible();
    }

    /// Takes what the table has ready, and plays the first card that it can.
    void makeInput() const {
        using hoi::Step;
        const Step step = aide().known().step;
        const bool choosing =
            aide().isAsking() && (!find<QPushButton>("main")->isVisible() || !find<QPushButton>("main")->isEnabled());
        hoi::ui::CardTile* card = tile([&](const hoi::ui::TableCard& each) {
            return choosing ? each.cue == hoi::ui::Cue::Choose && !each.marked
                            : aide().isAsking() && step == Step::Armament && !each.clicks.empty() &&
                                  each.clicks.front().verb == hoi::Verb::Play;
        });
        card != nullptr ? click(card) : type(Qt::Key_Space);
        goAheadIfAsked();
    }

    Designer other{"ann"};
    Proxy proxy;
    friends::FriendGamePtr there;
    QString terms;
};

} // namespace

class FriendTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The same hand plays the same game twice, so each attack must take the same inputs.
    void aSlowNetworkCostsNoInputsAndNoClickWaits() {
        std::array<std::vector<int>, 2> inputsAtEachResult;
        int playsShownAtOnce = 0;
        for (const bool slow : {false, true}) {
            Visiting table;
            table.join("Desert Rats", 3);
            table.inputs = 0;
            for (bool fought = false; !fought;) {
                QVERIFY(!table.seen().outcome() && table.inputs < 200);
                // The opening is passed quickly.
                table.proxy.delay = slow && table.aide().known().round >= 2 ? 150 : 0;
                const auto playsAUnit = [](const hoi::ui::TableCard& card) {
                    return !card.clicks.empty() && card.clicks.front().verb == hoi::Verb::Play &&
                           card.face->kind == Kind::Unit && card.face->ability.empty() && card.face->effects.empty();
                };
                if (hoi::ui::CardTile* unit = table.tile(playsAUnit);
                    unit != nullptr && table.aide().known().step == hoi::Step::Armament) {
                    const int units = table.aide().shown().army(hoi::guestSeat).units.size();
                    QTest::mouseClick(unit, Qt::LeftButton);
                    QCOMPARE(table.aide().shown().army(hoi::guestSeat).units.size(), units + 1);
                    ++playsShownAtOnce;
                    table.wait();
                    continue;
                }
                const bool attacks = table.aide().isAsking() && table.aide().known().step == hoi::Step::Battle;
                const int before = table.inputs;
                do {
                    table.makeInput();
                } while (attacks && table.aide().known().battle.underway &&
                         table.aide().known().battle.attacker == hoi::guestSeat &&
                         table.find<Banner>("battle-result")->text().isEmpty());
                fought = attacks && table.find<Banner>("battle-result")
                                        ->text()
                                        .contains(QRegularExpression("^Your attack.*was blocked"));
                if (attacks)
                    inputsAtEachResult[slow].push_back(table.inputs - before);
            }
        }
        qInfo() << QList<int>(inputsAtEachResult[1].begin(), inputsAtEachResult[1].end());
        QVERIFY(inputsAtEachResult[0] == inputsAtEachResult[1]);
        QVERIFY(inputsAtEachResult[1].back() <= 4);
        QVERIFY(playsShownAtOnce >= 4);
    }

    void aGuestChatsTakesBackResumesAndFinishes() {
        Visiting table;
        table.hostWith(table.other.bring(hoi::hostSeat), 1);
        QVERIFY2(table.terms.contains("“ann deck” has 34 cards, and is legal in Quick."), qPrintable(table.terms));
        QVERIFY(!table.isOffered("hint") && !table.isOffered("take-back") && !table.isOffered("export-game"));

        table.there->say("<b>Good luck</b>");
        QTRY_COMPARE(table.find<Banner>("friend-remark")->text(), "Your friend: <b>Good luck</b>");
        QString heard;
        connect(table.there.get(), &friends::FriendGame::remarked,
                [&](const Message& line) { heard = line.english().c_str(); });
        table.type(Qt::Key_T);
        QTest::keyClicks(QApplication::focusWidget(), "Have fun\r");
        QTRY_COMPARE(heard, "Your friend: Have fun");

        const std::size_t first = table.seen().position();
        table.makeInput();
        QVERIFY(table.seen().position() > first);
        table.trigger("ask-take-back");
        QTRY_VERIFY(table.there->request());
        table.there->answer(true);
        QTRY_COMPARE(table.seen().position(), first);

        while (table.aide().known().round < 2)
            table.makeInput();
        const std::size_t position = table.seen().position();
        table.restart();
        table->showPage(Page::Table);
        table.press("resume");
        QCOMPARE(table.seen().position(), position);
        while (!table.seen().outcome())
            table.makeInput();
        QTRY_VERIFY(table.there->isSettled());
        QVERIFY(table.controller().isAssisted());
        const auto own = std::ranges::find(table.session().decks(), "Red Steamroller",
                                           [](const StoredDeck& stored) { return stored.deck.name; });
        QCOMPARE(must(table.session().library().decks().get(own->id)).record.games(), 1);

        QTRY_VERIFY(table.page().findChild<QPushButton*>("adopt-cards"));
        QVERIFY(table.session().catalogue()->named("annSage").empty());
        table.press("adopt-cards");
        QCOMPARE(table.session().catalogue()->named("annSage").size(), 1U);
        table.there->ask(Wish::Rematch);
        QTRY_VERIFY(table.page().findChild<QPushButton*>("grant"));
        table.press("grant");
        QTRY_VERIFY(!table.seen().outcome());
        QVERIFY(!table.controller().isAssisted());
    }

    void aHostListensOnlyWhileHosting() {
        Visiting table;
        const auto invite = [&] {
            table.press("host-game");
            auto* networks = table.find<QComboBox>("friend-network");
            networks->setCurrentIndex(networks->findData(anyLoopbackPort.host));
            table.find<QSpinBox>("friend-port")->setValue(0);
            table.press("friend-ahead");
            return must(readInvitation(table.find<QLineEdit>("invitation")->text()));
        };
        const auto isListening = [](const Invitation& invitation) {
            QTcpSocket socket;
            socket.connectToHost(invitation.addresses.at(0).host, invitation.addresses.at(0).port);
            return socket.waitForConnected();
        };
        const Invitation cancelled = invite();
        QCOMPARE(table.find<QLabel>("offered-addresses")->text(), "It offers: " + cancelled.addresses.at(0).text());
        QVERIFY(isListening(cancelled));
        table.find<FriendDialog>()->reject();
        table.wait();
        QVERIFY(!isListening(cancelled));

        const Invitation invitation = invite();
        QVERIFY(invitation.secret != cancelled.secret);
        table.there = must(friends::join(table.other.library, *table.other.catalogue(), invitation,
                                         table.other.bring(hoi::guestSeat)));
        table.start();
        QVERIFY2(table.terms.contains("not legal in Standard"), qPrintable(table.terms));
        table.makeInput();
        table.there.reset();
        QTRY_VERIFY(table.find<Banner>("friend-note")->text().startsWith("Your friend has left the table."));
        withDialog(
            table, [&] { table.page().findChild<QAction*>("concede")->trigger(); }, goAhead);
        QCOMPARE(table.seen().outcome()->winner, hoi::guestSeat);
        table.trigger("leave");
        QVERIFY(!isListening(invitation));
    }
};

ORBAT_TEST(FriendTableTest)

} // namespace orbat::test

#include "friend_table_test.moc"
