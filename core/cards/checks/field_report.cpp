#include "core/cards/checks/field_report.h"

#include "core/cards/card_limits.h"
#include "core/cards/fields/typed_text.h"

#include <algorithm>

namespace orbat {
namespace {

Message subjectOf(const FieldReport& report) {
    return report.customName.empty() ? nameOf(report.field) : msg("Decks", "“%1”").arg(excerpt(report.customName));
}

void requireLength(const FieldReport& report, std::string_view text, int most) {
    const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    if (std::ssize(text) > most && std::ranges::count_if(text, startsCharacter) > most)
        report.add(msg("CardChecks", "%1 is longer than %2 characters.").arg(subjectOf(report)).arg(most));
}

bool isControl(char character) {
    return static_cast<unsigned char>(character) < ' ';
}

} // namespace

void FieldReport::add(Message cause, Message remedy) const {
    problems.push_back({field, item, std::move(cause), std::move(remedy)});
}

void FieldReport::requireRange(int value, int least, int most, Message what) const {
    if (value < least || value > most)
        add(msg("CardChecks", "%1 must be from %2 to %3, not %4.")
                .arg(std::move(what))
                .arg(least)
                .arg(most)
                .arg(value));
}

void FieldReport::requireAtMost(std::size_t count, int most) const {
    if (count > static_cast<std::size_t>(most))
        add(msg("CardChecks", "%1: at most %2 are allowed, not %3.").arg(nameOf(field)).arg(most).arg(count));
}

void FieldReport::requireLine(std::string_view text, int mostCharacters) const {
    requireLength(*this, text, mostCharacters);
    if (std::ranges::any_of(text, isControl))
        add(msg("CardChecks", "%1 must be one line, without tabs.").arg(subjectOf(*this)));
}

void FieldReport::requireText(std::string_view text, int mostCharacters) const {
    requireLength(*this, text, mostCharacters);
    if (std::ranges::any_of(text, [](char byte) { return isControl(byte) && byte != '\n' && byte != '\t'; }))
        add(msg("CardChecks", "%1 holds an invisible control character.").arg(subjectOf(*this)));
}

} // namespace orbat
