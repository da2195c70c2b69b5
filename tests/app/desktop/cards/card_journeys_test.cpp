#include "core/cards/fields/cells.h"
#include "core/decks/legality.h"
#include "tests/app/desktop/cards/editor_window.h"
#include "tests/app/desktop/table/seated.h"
#include "tests/support/tabletop_mod.h"

#include <QSpinBox>

using namespace orbat;
using test::typeKeys;

/// From nothing to a card on the table, through the real window.
class CardJourneysTest : public QObject {
    Q_OBJECT

    static void press(const test::Window& window, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window->windowHandle(), key, modifiers);
        QApplication::processEvents();
    }

    /// Lets the bot's advice play until the card can be deployed, clicks it, and finds it in a line.
    static const Card* deploy(const test::Seated& table, const std::string& name) {
        using hoi::ui::Area;
        const auto named = [&](const hoi::ui::TableCard& card) {
            return card.id != hoi::noCard && table.match().game().card(card.id).name == name;
        };
        const auto playable = [&](const hoi::ui::TableCard& card) {
            return named(card) && card.spot.area == Area::Hand && !card.clicks.empty();
        };
        table.wait();
        while (table.view().step() != hoi::Step::Armament || table.tile(playable) == nullptr) {
            if (table.match().outcome())
                return nullptr;
            table.skipStep();
        }
        table.click(table.tile(playable));
        const auto* placed = table.tile([&](const hoi::ui::TableCard& card) {
            return named(card) && (card.spot.area == Area::Front || card.spot.area == Area::Reserve);
        });
        return placed != nullptr ? &table.match().game().card(placed->card().id) : nullptr;
    }

private Q_SLOTS:
    void aNewCardGoesIntoADeckAndIsPlayed() {
        const test::Seated window;
        press(window, Qt::Key_2, Qt::ControlModifier);
        test::withDialog(
            window, [&] { press(window, Qt::Key_N, Qt::ControlModifier); },
            [](QDialog&) { typeKeys("Zeppelin Guard\n"); });
        QSpinBox* armor = window.find<CardForm>("cardForm")->findChild<QSpinBox*>("armor");
        QTest::keyClick(armor, Qt::Key_Up);

        press(window, Qt::Key_1, Qt::ControlModifier);
        window.find<QAction>("newDeck")->trigger();
        for (const QString search : {"zeppelin ", "kind:doctrine faction:neutral "}) {
            press(window, Qt::Key_F, Qt::ControlModifier);
            typeKeys(search);
            test::regainFocus(window);
            press(window, Qt::Key_Down);
            for (int copy = 0; copy < 5; ++copy)
                press(window, Qt::Key_Return);
        }
        press(window, Qt::Key_F5);

        const Card* played = deploy(window, "Zeppelin Guard");
        QVERIFY(played != nullptr);
        QCOMPARE(played->set, "my-cards");
        QCOMPARE(played->armor, 2);
    }

    void aTabletopSaveBecomesALegalDeckAndIsPlayed() {
        const test::Seated window;
        const test::Sheet sheet{"https://sheets.invalid/mod.png", 1, 4, 3};
        std::vector<int> pile;
        for (int card = 0; card < 60; ++card)
            pile.push_back(card / 5);
        sheet.cacheIn(window.path(""));
        window.go(
            request::OpenFiles{{window.write("mod.json", test::tabletopSave("Mod", {sheet.pile("Militia", pile)}))}});
        QTRY_VERIFY(window->findChild<QPushButton*>("import") != nullptr &&
                    window.find<QPushButton>("import")->isEnabled());
        window.find<QPushButton>("import")->click();
        const auto militia = [&] {
            return std::ranges::find(window.session().decks(), "Militia",
                                     [](const StoredDeck& stored) { return stored.deck.name; });
        };
        QTRY_VERIFY(militia() != window.session().decks().end() &&
                    window.session().catalogue()->findSet("mod") != nullptr);
        const auto legal = [&] {
            return checkDeck(militia()->deck, window.session().format("standard"), *window.session().catalogue())
                .legal();
        };
        QVERIFY(!legal());

        test::regainFocus(window);
        window.go(request::Transcribe{"mod"});
        typeKeys("Rifles\tu\n");
        for (int unit = 2; unit <= 11; ++unit)
            typeKeys(QString("Rifles %1\tu\n").arg(unit));
        typeKeys("Charge\td\t\t0\t\t1\t\t\t\t\ti\ti\n");
        const Card& charge = window.session().catalogue()->named("Charge").front()->card;
        QCOMPARE(cellText(charge, Field::Attacker), "infantry");
        QVERIFY(!charge.face.empty());
        QVERIFY(legal());
        for (int unit = 2; unit <= 11; ++unit)
            QCOMPARE(window.session().catalogue()->named("Rifles " + std::to_string(unit)).front()->card.kind,
                     Kind::Unit);

        window.go(request::PlayDeck{militia()->id});
        window.wait();
        window.playUntil(hoi::Step::Armament);
        const auto nameOf = [&](auto card) { return window.match().game().card(card).name; };
        const auto hand = window.view().hand();
        const auto unit = std::ranges::find_if(hand, [&](auto card) { return nameOf(card) != "Charge"; });
        QVERIFY(unit != hand.end());
        QVERIFY(deploy(window, nameOf(*unit)) != nullptr);
    }
};

ORBAT_TEST(CardJourneysTest)
#include "card_journeys_test.moc"
