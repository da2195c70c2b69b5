#pragma once

#include "core/text/problem.h"

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

namespace orbat {

/// What an import does about cells that it cannot read.
enum class Leniency : std::uint8_t {
    None,      // Any problem stops it.
    NewLabels, // New factions and traits are declared. A row with another problem becomes a draft.
    AllFixes,  // Every proposed fix is taken first.
};

/// The word of the fix that the user has chosen, by the key of its finding.
using FixChoices = std::map<std::string, std::string>;

struct Fix {
    std::string word{};
    Message label{};
};

/// The words of the fixes that many findings offer. Any other is the text to read instead.
namespace fixes {
inline constexpr std::string_view none = "!none";
inline constexpr std::string_view leaveOut = "!leave-out";
inline constexpr std::string_view declare = "!declare";
} // namespace fixes

/// One cause, in any number of cells: a reading that Orbat chose, or a problem with the ways to mend it.
struct Finding {
    std::string key{}; // The same in every file that has this cause, so that a choice can be remembered.
    Problem problem{}; // At the first of its cells.
    bool isProblem = true;
    std::vector<Fix> fixes{};
    std::string proposed{}; // The word of one of `fixes`, or empty.
    std::string taken{};
    int cells = 1;

    [[nodiscard]] bool isOpen() const { return isProblem && taken.empty(); }
    /// Empty for a word that is not among the fixes.
    [[nodiscard]] Message labelOf(const std::string& word) const;
    /// With the number of its cells, and what is done about it.
    [[nodiscard]] Problem asNote() const;
};

/// Groups what turns up in a file by its cause, and decides which fix holds.
class Findings {
public:
    Findings(Leniency leniency, const FixChoices& choices) : m_leniency(leniency), m_choices(choices) {}

    [[nodiscard]] bool isStrict() const { return m_leniency == Leniency::None; }
    /// Returns the word of the fix to apply; empty if there is none. A reading's proposal always holds.
    std::string settle(Finding finding);
    /// A reading with no alternative.
    void note(Location where, Message what);

    [[nodiscard]] std::vector<Finding> take() { return std::move(m_all); }

private:
    Leniency m_leniency;
    const FixChoices& m_choices;
    std::vector<Finding> m_all;
    std::unordered_map<std::string, std::size_t> m_placeByKey;
};

Fix readAs(std::string_view text);
Fix leavingOut();

} // namespace orbat
