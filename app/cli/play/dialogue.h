#pragma once

#include "core/engine/match.h"

namespace orbat::cli {

class Console;

/// Whoever sits at the other end of the standard streams: a person or a program.
class Dialogue {
public:
    Dialogue(Console& console, Match& match) : m_console(console), m_match(match) {}
    virtual ~Dialogue() = default;

    /// Shows what has happened and gets one move made. False if the player has left.
    virtual bool decide() = 0;
    virtual void conclude() = 0;

protected:
    /// The lines of the log that have not been shown yet.
    std::vector<LogLine> news();
    /// Whose secrets may be told: those of the human who decides or decided last.
    [[nodiscard]] Seat viewer() const;

    Console& m_console;
    Match& m_match;

private:
    std::size_t m_untold = 0; // The first position whose lines have not been shown.
};

class TerminalDialogue final : public Dialogue {
public:
    using Dialogue::Dialogue;

    bool decide() override;
    void conclude() override;

private:
    /// Whether the position has changed.
    bool obey(const std::string& line, const std::vector<Move>& choices);
    void printChoice(const std::vector<Move>& choices, std::size_t index);
    void explainEdits();
    void explainRule(std::string_view number);
    void explainCard(std::string_view name);
};

/// One JSON line each way for each decision.
class JsonDialogue final : public Dialogue {
public:
    using Dialogue::Dialogue;

    bool decide() override;
    void conclude() override;
};

} // namespace orbat::cli
