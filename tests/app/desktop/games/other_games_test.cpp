#include "app/common/text.h"
#include "app/desktop/games/game_starter.h"
#include "app/desktop/match/page/table_page.h"
#include "app/desktop/widgets/banner.h"
#include "core/engine/host.h"
#include "core/games/battle/names.h"
#include "core/games/blitzkrieg/names.h"
#include "tests/support/test.h"
#include "tests/support/window.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include <set>

using namespace orbat;

namespace {

constexpr const char* duelScenario = R"(game: battle
name: Duel
map: [". . .", ". . .", ". . .", ". . ."]
objective: a4
blue: {general: a1, units: [{kind: battalion, strength: 9, square: b1, coin: quarter}, {kind: company, strength: 2, square: a1}]}
red: {general: c4, units: [{kind: battalion, strength: 9, square: b3, facing: north, coin: quarter}]}
house-rules: {hand: 20}
)";

/// The workspace in the real window, worked by clicks and keys alone.
struct GamesTable {
    test::Window window;
    TablePage& page = *static_cast<TablePage*>(window->showPage(Page::Games));

    [[nodiscard]] MatchController& controller() const { return *page.controller(); }
    [[nodiscard]] const Match& match() const { return controller().match(); }
    [[nodiscard]] QWidget* part(const QString& name) const { return window.find<QWidget>(name); }
    [[nodiscard]] QString note() const { return window.find<Banner>("table-note")->text(); }

    void open(const char* game, std::uint64_t seed, PlayerKind opponent, std::string board = {}) {
        page.open({.game = game,
                   .rulesVersion = 2,
                   .seed = seed,
                   .players = {PlayerKind::Human, opponent},
                   .board = board.empty() ? loadBoardFile(game).value().text : std::move(board)});
        controller().setPace(Pace::Instant);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
    }

    // Events go to the window, so that they reach only what a user could reach.
    [[nodiscard]] QPoint centreOf(const QString& name) const {
        QCoreApplication::processEvents();
        return part(name)->mapTo(&window.widget(), part(name)->rect().center());
    }
    void click(const QString& name) const {
        QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, centreOf(name));
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(window->windowHandle(), key, modifiers);
    }
    [[nodiscard]] QString hover(const QString& name) const {
        QTest::mouseMove(window->windowHandle(), centreOf(name));
        return part(name)->accessibleDescription();
    }

    void clickBlitzkrieg(const QStringList& move) const {
        if (move[0] == "place") {
            const auto& war = static_cast<const Host<blitzkrieg::Game>&>(match());
            const QString token =
                worded(tokenName(war.game().token(war.game().parse(move.join(' ').toStdString())->kind)));
            int slot = 1;
            while (part("token-" + QString::number(slot))->accessibleName() != token)
                ++slot;
            click("token-" + QString::number(slot));
        }
        click(move[0] == "pass" ? "board-pass" : (move[0] == "advance" ? "theatre-" : "space-") + move.back());
    }

    void clickBattle(const QStringList& move) const {
        const battle::Position& position = static_cast<const Host<battle::Game>&>(match()).view(0).position();
        const auto unitSquare = [&](const QString& number) {
            return "square-" + qs(battle::squareCode(position.units[number.toUInt() - 1].square));
        };
        const QString& verb = move[0];
        if (move.size() == 1)
            return click(verb == "pass" ? "board-pass" : "board-other");
        if (verb == "play" || verb == "take")
            return click("card-" + move[1]);
        const QString target = verb == "fire" || verb == "charge" ? unitSquare(move[2]) : QString();
        press(Qt::Key_Escape);
        click(unitSquare(move[1]));
        if (verb == "move")
            click("square-" + move[2]);
        else if (verb == "turn" || verb == "rally")
            click(verb == "turn" ? "board-turn-" + move[2] : "board-rally");
        else if (!target.isEmpty())
            click(target);
        if (!target.isEmpty() && part("board-fire")->isVisible())
            click("board-" + verb);
    }

    /// Clicks out each move that a bot would make, and gathers the kinds of move made.
    void playToTheEnd(void (GamesTable::*clickOut)(const QStringList&) const, std::set<QString>& verbs) const {
        for (;;) {
            QVERIFY(QTest::qWaitFor([&] { return controller().canAct() || match().outcome(); }, 60'000));
            if (match().outcome())
                break;
            const std::size_t position = match().position();
            const std::string move =
                match().spell(match().choiceOf(position % 4 == 0 ? PlayerKind::Random : PlayerKind::Standard));
            (this->*clickOut)(qs(move).split(' '));
            QVERIFY2(match().length() > position, move.c_str());
            QCOMPARE(match().record().moves[position], move);
            verbs.insert(qs(move).section(' ', 0, 0));
        }
        QTRY_VERIFY(window->findChild<QLabel*>("result-detail") != nullptr);
        QVERIFY(window.find<QLabel>("result-detail")->text().contains(QRegularExpression("win|draw")));
    }

    void orderWithASpade() const {
        for (const Move& move : match().legalMoves()) {
            const QString spelt = qs(match().spell(move));
            if (QRegularExpression("^play [5689]S$").match(spelt).hasMatch()) {
                click("card-" + spelt.mid(5));
                break;
            }
        }
        controller().play(match().legalMoves().front());
        while (match().toAct() != 0 && controller().play(match().parse("pass"))) {
        }
        QVERIFY(QTest::qWaitFor([&] { return controller().canAct(); }));
    }
};

} // namespace

class OtherGamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void blitzkriegIsPlayedToTheEnd() {
        GamesTable table;
        std::set<QString> verbs;
        table.open("blitzkrieg", 3, PlayerKind::Standard);
        table.playToTheEnd(&GamesTable::clickBlitzkrieg, verbs);
        table.open("blitzkrieg", 4, PlayerKind::Human);
        table.playToTheEnd(&GamesTable::clickBlitzkrieg, verbs);
        QVERIFY(verbs.contains("place") && verbs.contains("advance"));
    }

    void battleIsPlayedToTheEnd() {
        GamesTable table;
        std::set<QString> verbs;
        table.open("battle", 3, PlayerKind::Standard);
        table.playToTheEnd(&GamesTable::clickBattle, verbs);
        table.open("battle", 4, PlayerKind::Human);
        table.playToTheEnd(&GamesTable::clickBattle, verbs);
        for (const char* verb : {"play", "move", "turn", "fire", "charge", "bonus", "rally", "pass"})
            QVERIFY2(verbs.contains(verb), verb);
    }

    void theLobbyStartsAFileOfTheUsers() {
        GamesTable table;
        const QString path = table.window.write("duel.yaml", duelScenario);
        table.window.find<GameStarter>("battle")->useFile(path);
        table.window.find<QComboBox>("battle-player-0")->setCurrentText("Random bot");
        table.window.find<QComboBox>("battle-player-1")->setCurrentText("You");
        table.click("battle-play");
        QCOMPARE(table.match().record().board, duelScenario);
        QCOMPARE(table.controller().viewer(), 1);

        table.page.showLobby();
        table.window.write("duel.yaml", QByteArray(duelScenario).replace("a4", "z9"));
        table.click("battle-play");
        QVERIFY(table.page.controller() == nullptr);
    }

    void aTableOpensWithItsGoal() {
        GamesTable table;
        table.open("blitzkrieg", 3, PlayerKind::Human);
        QVERIFY(table.window.find<Banner>("board-goal")->text().contains("reach 25 victory points"));
        QVERIFY(table.hover("score").contains("reach 25 victory points"));

        table.open("battle", 1, PlayerKind::Human,
                   QByteArray(duelScenario).replace("hand: 20", "hand: 20, rounds: 12").toStdString());
        const Banner* goal = table.window.find<Banner>("board-goal");
        QVERIFY(goal->isVisible());
        QVERIFY(goal->text().contains("plus 5 while one of them holds the flag") &&
                goal->text().contains("after round 12"));
        QVERIFY(table.controller().play(table.match().legalMoves().front()));
        QVERIFY(!goal->isVisible());
        QVERIFY(table.hover("score").contains("the higher score"));
    }

    void blitzkriegPreviewsRefusesAndTakesKeys() {
        GamesTable table;
        table.open("blitzkrieg", 3, PlayerKind::Human);
        QVERIFY(table.hover("space-E2").contains("Axis score 1 VP"));
        QVERIFY(table.part("bag")->accessibleName().contains("Admiral: 5.3"));
        table.click("space-A9");
        QCOMPARE(table.note(), "The campaign above it must be filled first.");
        QVERIFY(table.part("note-rule")->isVisible());

        table.press(Qt::Key_2);
        while (QApplication::focusWidget() != table.part("space-A3")) {
            QVERIFY(QApplication::focusWidget()->objectName().startsWith("space-A"));
            table.press(Qt::Key_Right);
        }
        table.press(Qt::Key_Return);
        QVERIFY(table.match().record().moves.at(0).ends_with(" A3"));
    }

    void battleShowsOddsRefusesAndTakesKeys() {
        GamesTable table;
        table.open("battle", 1, PlayerKind::Human, duelScenario);
        table.orderWithASpade();
        const auto last = [&match = table.match()] { return match.record().moves.back(); };

        table.press(Qt::Key_N);
        QCOMPARE(QApplication::focusWidget(), table.part("square-b1"));
        table.click("square-b4");
        QVERIFY(table.note().startsWith("That is too far"));
        QVERIFY(table.hover("square-b3").startsWith("Fire (rear). Loses strength: Target "));

        table.press(Qt::Key_Down);
        table.press(Qt::Key_Down);
        table.press(Qt::Key_Space);
        QCOMPARE(last(), "move 1 b2");
        table.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(last(), "turn 1 east");
        table.press(Qt::Key_Up, Qt::ShiftModifier);
        table.press(Qt::Key_Up);
        QVERIFY(table.part("square-b3")->accessibleDescription().contains("Charge (rear). Loses strength: Attacker "));
        table.press(Qt::Key_Return);
        table.press(Qt::Key_C);
        QCOMPARE(std::count(table.match().record().moves.begin(), table.match().record().moves.end(), "charge 1 3"), 1);
    }
};

ORBAT_TEST(OtherGamesTest)
#include "other_games_test.moc"
