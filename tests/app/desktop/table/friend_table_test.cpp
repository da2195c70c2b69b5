#include "app/desktop/match/friends/friend_dialog.h"
#include "app/desktop/match/friends/friend_tools.h"
#include "tests/app/desktop/table/seated.h"
#include "tests/app/friends/parties.h"
#include "tests/support/dialogs.h"
#include "tests/support/proxy.h"

#include <QListView>
#include <QSpinBox>

namespace orbat::test {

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
        QTest::keyClick(find<QLineEdit>("invitation"), Qt::Key_Return);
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

    /// The card that the standard bot would play or choose. Null where the table has an answer ready.
    [[nodiscard]] hoi::ui::CardTile* cardToClick() const {
        const hoi::Step step = aide().known().step;
        if (!aide().isAsking())
            return nullptr;
        if (step == hoi::Step::ReturnCards && !find<QPushButton>("main")->isEnabled())
            return tile(
                [](const hoi::ui::TableCard& card) { return card.cue == hoi::ui::Cue::Choose && !card.marked; });
        if (step != hoi::Step::ChooseDoctrine && step != hoi::Step::Armament && !isAskedByAbility(step))
            return nullptr;
        const hoi::Action wanted = *seen().choiceOf(PlayerKind::Standard).as<hoi::Action>();
        return tile([&](const hoi::ui::TableCard& card) {
            return std::ranges::count(card.clicks, wanted) > 0 && wanted.verb != hoi::Verb::Move &&
                   wanted.verb != hoi::Verb::Trade;
        });
    }

    void makeInput() const {
        hoi::ui::CardTile* card = cardToClick();
        card != nullptr ? click(card) : type(Qt::Key_Space);
        goAheadIfAsked();
    }

    Designer other{"ann"};
    Proxy proxy;
    friends::FriendGamePtr there;
    QString terms;
};

class FriendTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Each attack is made through the slow network, and then from the same position against a bot.
    void aSlowNetworkCostsNoInputsAndNoClickWaits() {
        using hoi::Step;
        Visiting table;
        table.join("Red Steamroller", 1);
        const auto attack = [&] {
            const int before = table.inputs;
            do {
                table.makeInput();
            } while (table.aide().known().battle.underway && table.aide().known().battle.attacker == hoi::guestSeat);
            return table.inputs - before;
        };
        const auto playsAUnit = [](const hoi::ui::TableCard& card) {
            return !card.clicks.empty() && card.clicks.front().verb == hoi::Verb::Play &&
                   card.face->kind == Kind::Unit && card.face->ability.empty() && card.face->effects.empty();
        };
        std::vector<std::pair<SavedGame, int>> fought;
        int unitsPlayed = 0;
        while (!table.seen().outcome() && fought.size() < 2) {
            const Step step = table.aide().isAsking() ? table.aide().known().step : Step::Over;
            table.proxy.delay = step == Step::Battle || (step == Step::Armament && unitsPlayed < 2) ? 150 : 0;
            if (hoi::ui::CardTile* unit = table.cardToClick(); unit != nullptr && playsAUnit(unit->card())) {
                const int units = table.aide().shown().army(hoi::guestSeat).units.size();
                QTest::mouseClick(unit, Qt::LeftButton);
                QCOMPARE(table.aide().shown().army(hoi::guestSeat).units.size(), units + 1);
                ++unitsPlayed;
                table.wait();
            } else if (step == Step::Battle && table.aide().draft() != nullptr) {
                const SavedGame before = *must(readFriendFile(table.there->document(), {})).whole;
                const int inputs = attack();
                if (table.find<Banner>("battle-result")
                        ->text()
                        .contains(QRegularExpression("^Your attack.*was blocked")))
                    fought.emplace_back(before, inputs);
            } else {
                table.makeInput();
            }
        }
        QVERIFY(unitsPlayed >= 2);
        QCOMPARE(fought.size(), 2U);
        for (auto& [game, inputs] : fought) {
            game.players[hoi::hostSeat] = PlayerKind::Standard;
            QVERIFY(table.page().open(game));
            table.wait();
            qInfo() << "Inputs for a fought attack:" << inputs;
            QCOMPARE(inputs, attack());
        }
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
