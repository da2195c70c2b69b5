#include "database/formats/sets/findings.h"

#include "database/formats/io/limits.h"

#include <algorithm>

namespace orbat {

Message Finding::labelOf(const std::string& word) const {
    const auto found = std::ranges::find(fixes, word, &Fix::word);
    return found == fixes.end() ? Message() : found->label;
}

Problem Finding::asNote() const {
    Problem note = problem;
    if (cells > 1)
        note.cause = Message::joined({note.cause, msgPlural("Files", "(%n time(s))").count(cells)}, " ");
    if (!taken.empty())
        note.remedy = Message::joined({labelOf(taken), Message::verbatim(".")}, "");
    return note;
}

std::string Findings::settle(Finding finding) {
    if (const auto known = m_placeByKey.find(finding.key); known != m_placeByKey.end()) {
        ++m_all[known->second].cells;
        return m_all[known->second].taken;
    }
    const auto choice = m_choices.find(finding.key);
    if (choice != m_choices.end() && !finding.labelOf(choice->second).empty())
        finding.taken = choice->second;
    else if (choice != m_choices.end() && choice->second == fixes::none && finding.isProblem)
        finding.taken.clear();
    else if (!finding.isProblem || m_leniency == Leniency::AllFixes ||
             (!isStrict() && finding.proposed == fixes::declare))
        finding.taken = finding.proposed;

    std::string taken = finding.taken;
    if (std::ssize(m_all) < limits::problemsReported) {
        m_placeByKey.emplace(finding.key, m_all.size());
        m_all.push_back(std::move(finding));
    }
    return taken;
}

void Findings::note(Location where, Message what) {
    std::string key = what.english();
    settle({std::move(key), {std::move(where), std::move(what)}, false});
}

Fix readAs(std::string_view text) {
    return {std::string(text), msg("Files", "Read as “%1”").arg(text)};
}

Fix leavingOut() {
    return {std::string(fixes::leaveOut), msg("Files", "Leave out")};
}

} // namespace orbat
