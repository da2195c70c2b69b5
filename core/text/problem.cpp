#include "core/text/problem.h"

namespace orbat {
namespace {

Message describePlace(const Location& where) {
    std::vector<Message> parts;
    if (!where.file.empty())
        parts.push_back(Message::verbatim(where.file));
    if (!where.sheet.empty())
        parts.push_back(msg("Problem", "sheet “%1”").arg(where.sheet));
    if (where.line > 0)
        parts.push_back((where.inTable ? msg("Problem", "row %1") : msg("Problem", "line %1")).arg(where.line));
    if (where.column > 0) {
        const std::string column = where.inTable ? columnLetters(where.column) : std::to_string(where.column);
        parts.push_back(msg("Problem", "column %1").arg(column));
    }
    return Message::joined(std::move(parts));
}

} // namespace

Message Problem::describe() const {
    Message text = remedy.empty() ? cause : Message::joined({cause, remedy}, " ");
    Message place = describePlace(where);
    return place.empty() ? text : Message::joined({std::move(place), std::move(text)}, ": ");
}

Failure fail(Problems problems) {
    return Failure(std::move(problems));
}

Failure fail(Message cause, Message remedy) {
    return fail(Location{}, std::move(cause), std::move(remedy));
}

Failure fail(Location where, Message cause, Message remedy) {
    return fail(Problems{Problem{std::move(where), std::move(cause), std::move(remedy)}});
}

Message describe(const Problems& problems) {
    std::vector<Message> lines;
    lines.reserve(problems.size());
    for (const Problem& problem : problems)
        lines.push_back(problem.describe());
    return Message::joined(std::move(lines), "\n");
}

std::string columnLetters(int column) {
    std::string letters;
    for (; column > 0; column = (column - 1) / 26)
        letters.insert(letters.begin(), static_cast<char>('A' + (column - 1) % 26));
    return letters;
}

} // namespace orbat
