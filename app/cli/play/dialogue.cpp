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

std::vector<LogLine> Dialogue::news() {
    return m_match.log(viewer(), std::exchange(m_untold, m_match.position() + 1), m_match.position());
}

Seat Dialogue::viewer() const {
    const Seat seat = m_match.toAct();
    if (m_match.player(seat) == PlayerKind::Human)
        return seat;
    return m_match.player(1) == PlayerKind::Human ? 1 : 0;
}

bool TerminalDialogue::decide() {
    printLog(m_console, news());
    printSketch(m_console, m_match.sketch(viewer()));
    const std::vector<Move> choices = m_match.legalMoves();
    for (std::size_t i = 0; i < choices.size(); ++i)
        printChoice(choices, i);
    const std::string commands = std::string("hint, auto, undo, rule NUMBER, card NAME, ") +
                                 (m_match.record().allowsEdits() ? "edit, " : "") + "concede, quit";
    for (;;) {
        m_console.print(msg("Play", "Type a number, or one of: %1").arg(commands));
        const std::optional<QString> line = m_console.readLine();
        if (!line || line->trimmed().toLower() == "quit")
            return false;
        if (obey(line->simplified().toStdString(), choices))
            return true;
    }
}

void TerminalDialogue::printChoice(const std::vector<Move>& choices, std::size_t index) {
    m_console.print(QStringLiteral("%1  %2").arg(index + 1, 4).arg(worded(m_match.describe(choices[index]))));
}

bool TerminalDialogue::obey(const std::string& line, const std::vector<Move>& choices) {
    const std::string command = fold(line);
    Move move;
    if (const std::size_t number = qs(line).toUInt(); number >= 1 && number <= choices.size()) {
        move = choices[number - 1];
    } else if (command == "auto" || command == "hint") {
        move = m_match.choiceOf(usualBot);
        if (command == "hint") {
            for (std::size_t i = 0; i < choices.size(); ++i)
                if (m_match.spell(choices[i]) == m_match.spell(move))
                    printChoice(choices, i);
            return false;
        }
    } else if (command == "undo") {
        m_match.seek(m_match.previousDecision().value_or(m_match.position()));
        m_match.branch();
        return true;
    } else if (command == Concession::spelling) {
        move = Move::of(Concession());
    } else if (command == "edit" && m_match.record().allowsEdits()) {
        explainEdits();
        return false;
    } else if (command.starts_with("rule ")) {
        explainRule(command.substr(5));
        return false;
    } else if (command.starts_with("card ")) {
        explainCard(command.substr(5));
        return false;
    }
    const std::optional<Refusal> refusal = move.empty() ? m_match.play(line) : m_match.play(move);
    if (refusal && !line.empty())
        m_console.print(cite(*refusal));
    return !refusal;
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
    const Rulebook rulebook = findGame(m_match.record().game)->rulebook();
    const Rule* rule = rulebook.find(number);
    if (rule == nullptr)
        return m_console.print(msg("Play", "There is no rule %1.").arg(number));
    for (const Message& part : {rule->text, rule->ruling, rule->option})
        if (!part.empty())
            m_console.print(part);
}

void TerminalDialogue::explainCard(std::string_view name) {
    bool found = false;
    if (const std::optional<CardSetup>& setup = m_match.record().cards) {
        for (const Card& card : setup->cards) {
            if (fold(card.name).find(name) == std::string::npos)
                continue;
            found = true;
            m_console.print(qs(card.name));
            for (const Message& line : fullText(card, setup->sets))
                m_console.print("  " + worded(line));
            for (const std::string& sentence : setup->unplayedOn(card))
                m_console.print("  " + worded(msg("Play", "Not played by Orbat: “%1”").arg(sentence)));
            if (m_match.record().allowsEdits())
                m_console.print("  " + worded(msg("Play", "In an edit: %1").arg(card.set + "/" + card.id)));
        }
    }
    if (!found)
        m_console.print(msg("Play", "No card in this game has that name."));
}

void TerminalDialogue::conclude() {
    printLog(m_console, news());
    if (m_match.outcome())
        printSketch(m_console, m_match.sketch(viewer()));
    m_console.print(standing(m_match));
}

bool JsonDialogue::decide() {
    QJsonArray moves;
    for (const Move& move : m_match.legalMoves())
        moves.append(QJsonObject{{"move", qs(m_match.spell(move))}, {"text", qs(m_match.describe(move).english())}});
    QJsonObject question{{"seat", viewer() + 1}, {"view", sketchJson(m_match.sketch(viewer()))}, {"moves", moves}};
    for (;;) {
        question["events"] = logJson(news());
        m_console.printJson(question);
        const std::optional<QString> line = m_console.readLine();
        if (!line)
            return false;
        const QJsonObject answer = QJsonDocument::fromJson(line->toUtf8()).object();
        std::optional<Refusal> refusal =
            Refusal{{}, Message::verbatim(R"(Answer with {"move": "…"} or {"auto": true} on one line.)")};
        if (answer["auto"].toBool())
            refusal = m_match.play(m_match.choiceOf(usualBot));
        else if (answer["move"].isString())
            refusal = m_match.play(answer["move"].toString().toStdString());
        if (!refusal)
            return true;
        question["refused"] = QJsonObject{{"rule", refusal->rule.empty() ? QJsonValue() : qs(refusal->rule)},
                                          {"message", qs(refusal->reason.english())}};
    }
}

void JsonDialogue::conclude() {
    if (m_match.outcome())
        m_console.printJson({{"outcome", outcomeJson(m_match)},
                             {"events", logJson(news())},
                             {"view", sketchJson(m_match.sketch(viewer()))}});
}

} // namespace orbat::cli
