#pragma once

#include "core/search/query.h"

#include <string>
#include <string_view>
#include <vector>

namespace orbat {

struct QueryToken {
    enum class Is : std::uint8_t { Open, Close, Minus, Or, Term };

    Is is = Is::Term;
    TextSpan span{};
    std::string_view field{}; // Empty for a bare word or phrase.
    std::string_view sign{};  // What stands between the field and its value.
    std::string value{};      // Without quotes and escapes.
    std::size_t valueBegin = 0;
    bool quoted = false;
    bool unclosed = false;
};

/// Cuts any text into tokens, which point into it. It never fails, so that half-typed queries can be completed.
std::vector<QueryToken> tokenizeQuery(std::string_view text);

/// A value written so that it reads back as one token.
std::string quotedIfNeeded(std::string_view value);

} // namespace orbat
