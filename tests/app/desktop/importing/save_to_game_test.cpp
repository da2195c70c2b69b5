#include "app/desktop/cards/form/card_form.h"
#include "app/desktop/importing/importing.h"
#include "app/desktop/importing/tabletop_picker.h"
#include "core/decks/legality.h"
#include "core/games/hoi/game.h"
#include "tests/app/desktop/importing/importing_window.h"
#include "tests/support/tabletop_mod.h"

using namespace orbat;

class SaveToGameTest : public QObject {
    Q_OBJECT

    static constexpr int designs = 12;

    /// A mod in the game's own layout: five copies each of twelve nameless cards on two sheets.
    static void installMod(const test::ScratchFolder& folder) {
        const test::Sheet units{"https://sheets.invalid/units.jpg", 1, 4, 3};
        const test::Sheet doctrine{"https://sheets.invalid/doctrine.jpg", 2, 1, 1};
        QJsonArray cards;
        for (int copy = 0; copy < 5 * designs; ++copy)
            cards.append(copy % designs == 0 ? doctrine.card(0) : units.card(copy % designs));
        const QJsonObject pile{
            {"Name", "Deck"}, {"Nickname", "Raiders"}, {"DeckIDs", QJsonArray()}, {"ContainedObjects", cards}};
        units.cacheIn(folder.path("game"));
        doctrine.cacheIn(folder.path("game"));
        test::must(makeFolder(folder.path("game/Mods/Workshop")));
        folder.write("game/Mods/Workshop/1.json", test::tabletopSave("Raid Mod", {pile}));
    }

    static void transcribe(CardForm& form, Kind kind, const std::vector<std::pair<Field, QString>>& cells) {
        form.focusField(Field::Kind);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Home);
        for (int step = 0; step < static_cast<int>(kind); ++step)
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        for (const auto& [field, keys] : cells) {
            form.focusField(field);
            QTest::keyClicks(QApplication::focusWidget(), keys);
        }
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QApplication::processEvents();
    }

private Q_SLOTS:
    void aSaveBecomesALegalPlayableDeck() {
        const test::ImportingWindow window;
        installMod(window);
        window->desk().settings.setValue("tabletop/folder", window.path("game"));
        importFromTabletop(window->desk(), &window.widget());
        auto* picker = window.settledDialog<TabletopPicker>();
        QTest::keyClicks(picker->focusWidget(), "raid mod");
        window.click(picker, "previewSave");
        window.import();

        const Format format = window.session().format(standardFormat);
        const auto deck = [&] { return window.deckNamed("Raiders")->deck; };
        const auto newGame = [&] {
            return hoi::Game::create(captureSetup(*window.session().catalogue(), format, {deck(), deck()}));
        };
        QCOMPARE(countCards(deck().main), 60);
        QVERIFY(!checkDeck(deck(), format, *window.session().catalogue()).legal());
        VERIFY_FAILS(newGame(), "Draft");

        CardForm& form = *window.find<CardForm>("transcriptionForm");
        for (int number = 1; number <= designs; ++number) {
            QVERIFY(!form.card().face.empty());
            if (form.card().tabletop.columns == 1)
                transcribe(form, Kind::Doctrine,
                           {{Field::Name, "Raid"}, {Field::Attacker, "infantry"}, {Field::Defender, "infantry"}});
            else
                transcribe(form, Kind::Unit,
                           {{Field::Name, "Squad " + QString::number(number)},
                            {Field::Types, "infantry"},
                            {Field::Attacks, "close damage p2"}});
        }
        const Legality legality = checkDeck(deck(), format, *window.session().catalogue());
        QVERIFY(legality.legal());

        const hoi::Game game = test::must(newGame());
        hoi::State state = game.start(1);
        Random random(1);
        bool squadPlayed = false;
        for (hoi::ActionList actions; !game.outcome(state);) {
            actions.clear();
            game.legalActions(state, actions);
            const hoi::Action action = actions[random.below(actions.size())];
            squadPlayed =
                squadPlayed ||
                game.describe(game.view(state, game.toAct(state)), action).english().starts_with("Deploy Squad");
            game.apply(state, action);
        }
        QVERIFY(squadPlayed);
    }
};

ORBAT_TEST(SaveToGameTest)
#include "save_to_game_test.moc"
