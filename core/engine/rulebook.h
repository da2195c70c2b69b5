#pragma once

#include "core/text/message.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

/// One numbered rule, in plain text. Numbers of other rules in it, such as "7.3", become links where it is shown.
struct Rule {
    std::string_view number; // "7.3", as refusals and events cite it.
    Message text;
    Message ruling{}; // What Orbat decided where the original is silent or unclear.
    Message option{}; // What a format or scenario may change.
};

struct RuleSection {
    std::string_view number; // "7"
    Message title;
    std::vector<Rule> rules;
};

/// A game's rules, for the rules page, the `rules` command and the docs alike.
struct Rulebook {
    Message title;
    Message introduction;
    std::vector<RuleSection> sections;

    [[nodiscard]] const Rule* find(std::string_view number) const;
};

std::string toMarkdown(const Rulebook& rulebook,
                       const std::function<std::string(const Message&)>& words = &Message::english);

} // namespace orbat
