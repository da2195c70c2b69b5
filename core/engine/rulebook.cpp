#include "core/engine/rulebook.h"

namespace orbat {

const Rule* Rulebook::find(std::string_view number) const {
    for (const RuleSection& section : sections)
        for (const Rule& rule : section.rules)
            if (rule.number == number)
                return &rule;
    return nullptr;
}

std::string toMarkdown(const Rulebook& rulebook, const std::function<std::string(const Message&)>& words) {
    std::string page = "# " + words(rulebook.title) + "\n";
    if (!rulebook.introduction.empty())
        page += "\n" + words(rulebook.introduction) + "\n";
    for (const RuleSection& section : rulebook.sections) {
        page += "\n## " + std::string(section.number) + ". " + words(section.title) + "\n\n";
        for (const Rule& rule : section.rules) {
            page += "- **" + std::string(rule.number) + "** " + words(rule.text) + "\n";
            if (!rule.ruling.empty())
                page += "  - *" + words(msg("Rules", "Ruling:")) + "* " + words(rule.ruling) + "\n";
            if (!rule.option.empty())
                page += "  - *" + words(msg("Rules", "Option:")) + "* " + words(rule.option) + "\n";
        }
    }
    return page;
}

} // namespace orbat
