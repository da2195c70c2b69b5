#pragma once

#include "core/text/problem.h"

#include <utility>

#define ORBAT_JOIN_TOKENS(left, right) left##right
#define ORBAT_JOIN(left, right) ORBAT_JOIN_TOKENS(left, right)
#define ORBAT_TRY_WITH(result, declaration, ...)                                                                       \
    auto result = (__VA_ARGS__);                                                                                       \
    if (!result)                                                                                                       \
        return ::orbat::fail(std::move(result.error()));                                                               \
    declaration = std::move(*result)

/// `ORBAT_TRY(const Deck deck, readDeck(path));` declares the value, or returns the problems to the caller.
#define ORBAT_TRY(declaration, ...) ORBAT_TRY_WITH(ORBAT_JOIN(tried, __COUNTER__), declaration, __VA_ARGS__)

/// The same for a result whose value is not needed.
#define ORBAT_CHECK(...)                                                                                               \
    do {                                                                                                               \
        if (auto checked = (__VA_ARGS__); !checked)                                                                    \
            return ::orbat::fail(std::move(checked.error()));                                                          \
    } while (false)
