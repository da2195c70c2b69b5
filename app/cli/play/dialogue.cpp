#include "app/cli/play/dialogue.h"

#include "app/cli/play/match_output.h"
#include "app/cli/shell/console.h"
#include "app/common/text.h"
#include "core/cards/wording/rules_text.h"
#include "core/text/folding.h"
#include "database/formats/games/known_games.h"

#include <QJsonDocument>

#include <array>
#include <utility>

namespace orbat::cli {

namespace {

class TerminalDialogue final : public Dialogue {
public:
    using Dialogue::Dialogue;

    void ask() override;
    Reply hear(const QString& typed) override;
    void refuse(const Refusal& refusal) override;
    void conclude() override;

private:
    void prompt();
    void printChoice(const std::vector<Move>& choices, std::size_t index);
    void hint(const std::vector<Move>& choices);
    void explainEdits();
    void explainRule(std::string_view number);
    void explainCard(std::string_view name);
};

void TerminalDialogue::ask() {
    printLog(m_console, news());
    printSketch(m_console, match().sketch(viewer()));
    const std::vector<Move> choices = match().legalMoves();
    for (std::size_t i = 0; i < choices.size(); ++i)
        printChoice(choices, i);
    prompt();
}

void TerminalDialogue::prompt() {
    const std::string commands =
        std::string(m_table.givesHints() ? "hint, " : "") + "auto, undo, rule NUMBER, card NAME, " +
        (match().record().allowsEdits() ? "edit, " : "") + m_table.ownCommands() + "concede, quit";
    m_console.print(msg("Play", "Type a number, or one of: %1").arg(commands));
}

void TerminalDialogue::printChoice(const std::vector<Move>& choices, std::size_t index) {
    m_console.print(QStringLiteral("%1  %2").arg(index + 1, 4).arg(worded(match().describe(choices[index]))));
}

Dialogue::Reply TerminalDialogue::hear(const QString& typed) {
    const std::string line = typed.simplified().toStdString();
    const std::string command = fold(line);
    const std::vector<Move> choices = match().legalMoves();
    if (const std::size_t number = typed.toUInt(); number >= 1 && number <= choices.size())
        return attempt(choices[number - 1]);
    if (command == "quit")
        return Reply::Left;
    if (command == "auto")
        return attempt(match().choiceOf(usualBot));
    if (command == Concession::spelling)
        return attempt(command);
    if (command == "undo")
        return m_table.takeBack() ? Reply::Moved : Reply::Stayed;

    if (command == "hint")
        hint(choices);
    else if (command == "edit" && match().record().allowsEdits())
        explainEdits();
    else if (command.starts_with("rule "))
        explainRule(command.substr(5));
    else if (command.starts_with("card "))
        explainCard(command.substr(5));
    else if (!line.empty())
        return attempt(line);
    prompt();
    return Reply::Stayed;
}

void TerminalDialogue::refuse(const Refusal& refusal) {
    m_console.print(cite(refusal));
    prompt();
}

void TerminalDialogue::hint(const std::vector<Move>& choices) {
    if (!m_table.givesHints())
        return m_console.print(msg("Friends", "A game with a friend has no hints."));
    const std::string hinted = match().spell(match().choiceOf(usualBot));
    for (std::size_t i = 0; i < choices.size(); ++i)
        if (match().spell(choices[i]) == hinted)
            printChoice(choices, i);
}

void TerminalDialogue::explainEdits() {
    const std::array<std::pair<const char*, Message>, 9> edits{{
        {"draw SEAT", msg("Play", "Draw a card, free")},
        {"vp SEAT NUMBER", msg("Play", "Set the victory points")},
        {"resource SEAT RESOURCE OWNED UNSPENT",
         msg("Play", "Set one of: %1").arg("factory, infrastructure, supply, tech")},
        {"condition SEAT PLACE CONDITION",
         msg("Play", "Make a unit one of: %1").arg("ready, pinned, suppressed, damaged, killed")},
        {"shift SEAT PLACE", msg("Play", "Move a card to the other line")},
        {"flip SEAT PLACE", msg("Play", "Turn a Hidden unit over")},
        {"lift SEAT PLACE", msg("Play", "Take a card off its line and out of the game")},
        {"add SEAT ZONE SET/ID",
         msg("Play", "Put a copy into one of: %1").arg("hand, deck, discards, front, reserve, in-play")},
        {"remove SEAT ZONE SET/ID", msg("Play", "Take a copy from there out of the game")},
    }};
    for (const auto& [form, meaning] : edits)
        m_console.print(QStringLiteral("  edit %1  %2").arg(QString(form).leftJustified(36), worded(meaning)));
    m_console.print(
        msg("Play", "You are seat %1. A place is the number after #, and “card NAME” gives a card’s SET/ID.")
            .arg(viewer() + 1));
}

void TerminalDialogue::explainRule(std::string_view number) {
    const Rulebook rulebook = findGame(match().record().game)->rulebook();
    const Rule* rule = rulebook.find(number);
    if (rule == nullptr)
        return m_console.print(msg("Play", "There is no rule %1.").arg(number));
    for (const Message& part : {rule->text, rule->ruling, rule->option})
        if (!part.empty())
            m_console.print(part);
}

void TerminalDialogue::explainCard(std::string_view name) {
    bool found = false;
    if (const std::optional<CardSetup>& setup = match().record().cards) {
        for (const Card& card : setup->cards) {
            if (fold(card.name).find(name) == std::string::npos)
                continue;
            found = true;
            m_console.print(qs(card.name));
            for (const Message& line : fullText(card, setup->sets))
                m_console.print("  " + worded(line));
            for (const std::string& sentence : setup->unplayedOn(card))
                m_console.print("  " + worded(msg("Play", "Not played by Orbat: “%1”").arg(sentence)));
            if (match().record().allowsEdits())
                m_console.print("  " + worded(msg("Play", "In an edit: %1").arg(card.set + "/" + card.id)));
        }
    }
    if (!found)
        m_console.print(msg("Play", "No card in this game has that name."));
}

void TerminalDialogue::conclude() {
    printLog(m_console, news());
    if (match().outcome())
        printSketch(m_console, match().sketch(viewer()));
    m_console.print(standing(match()));
}

/// One JSON line each way for each decision.
class JsonDialogue final : public Dialogue {
public:
    using Dialogue::Dialogue;

    void ask() override { m_console.printJson(question()); }

    Reply hear(const QString& line) override {
        const QJsonObject answer = QJsonDocument::fromJson(line.toUtf8()).object();
        if (answer["auto"].toBool())
            return attempt(match().choiceOf(usualBot));
        if (answer["move"].isString())
            return attempt(answer["move"].toString().toStdString());
        refuse({{}, Message::verbatim(R"(Answer with {"move": "…"} or {"auto": true} on one line.)")});
        return Reply::Stayed;
    }

    void refuse(const Refusal& refusal) override {
        QJsonObject again = question();
        again["refused"] = QJsonObject{{"rule", refusal.rule.empty() ? QJsonValue() : qs(refusal.rule)},
                                       {"message", qs(refusal.reason.english())}};
        m_console.printJson(again);
    }

    void conclude() override {
        if (match().outcome())
            m_console.printJson({{"outcome", outcomeJson(match())},
                                 {"events", logJson(news())},
                                 {"view", sketchJson(match().sketch(viewer()))}});
    }

private:
    QJsonObject question() {
        QJsonArray moves;
        for (const Move& move : match().legalMoves())
            moves.append(
                QJsonObject{{"move", qs(match().spell(move))}, {"text", qs(match().describe(move).english())}});
        return {{"seat", viewer() + 1},
                {"view", sketchJson(match().sketch(viewer()))},
                {"moves", moves},
                {"events", logJson(news())}};
    }
};

} // namespace

std::unique_ptr<Dialogue> Dialogue::make(Console& console, Table& table, bool json) {
    if (json)
        return std::make_unique<JsonDialogue>(console, table);
    return std::make_unique<TerminalDialogue>(console, table);
}

std::vector<LogLine> Dialogue::news() {
    return match().log(viewer(), std::exchange(m_untold, match().position() + 1), match().position());
}

Seat Dialogue::viewer() const {
    const Seat seat = match().toAct();
    if (match().player(seat) == PlayerKind::Human)
        return seat;
    return match().player(1) == PlayerKind::Human ? 1 : 0;
}

Dialogue::Reply Dialogue::attempt(const Move& move) {
    const std::optional<Refusal> refusal = m_table.play(move);
    if (refusal)
        refuse(*refusal);
    return refusal ? Reply::Stayed : Reply::Moved;
}

Dialogue::Reply Dialogue::attempt(const std::string& spelling) {
    const Move move = match().parse(spelling);
    if (!move.empty())
        return attempt(move);
    refuse(match().whyNoMove(spelling));
    return Reply::Stayed;
}

} // namespace orbat::cli
