#pragma once

#include "core/engine/match.h"

#include <QString>

#include <memory>

namespace orbat::cli {

class Console;

/// Where a dialogue's moves go: into a match of this program, or to a friend's game.
class Table {
public:
    virtual ~Table() = default;

    [[nodiscard]] virtual const Match& match() const = 0;
    virtual std::optional<Refusal> play(const Move& move) = 0;
    /// Goes back to the last decision. False if that does not happen at once.
    virtual bool takeBack() = 0;
    [[nodiscard]] virtual bool givesHints() const = 0;
    /// What a person may type besides the commands of every game.
    [[nodiscard]] virtual std::string ownCommands() const { return {}; }
};

/// Whoever sits at the other end of the standard streams: a person or a program.
class Dialogue {
public:
    enum class Reply : std::uint8_t { Moved, Stayed, Left };

    static std::unique_ptr<Dialogue> make(Console& console, Table& table, bool json);
    Dialogue(Console& console, Table& table) : m_console(console), m_table(table) {}
    virtual ~Dialogue() = default;

    /// Shows what has happened, and the decision.
    virtual void ask() = 0;
    /// Asks again if the player stays at the decision.
    virtual Reply hear(const QString& line) = 0;
    /// Says why a move was not made, and asks again.
    virtual void refuse(const Refusal& refusal) = 0;
    virtual void conclude() = 0;

    /// The lines of the log that have not been shown yet.
    std::vector<LogLine> news();

protected:
    [[nodiscard]] const Match& match() const { return m_table.match(); }
    /// Whose secrets may be told: those of the human who decides or decided last.
    [[nodiscard]] Seat viewer() const;
    Reply attempt(const Move& move);
    Reply attempt(const std::string& spelling);

    Console& m_console;
    Table& m_table;

private:
    std::size_t m_untold = 0; // The first position whose lines have not been shown.
};

} // namespace orbat::cli
