#pragma once

#include <tuple>
#include <type_traits>

namespace orbat {

namespace detail {

struct AnyField {
    template <class T>
    operator T() const; // NOLINT(google-explicit-constructor)
};

/// Counts the fields of a struct by trying ever longer lists of initialisers.
template <class Struct, class... Fields>
constexpr std::size_t fieldCount() {
    if constexpr (requires { Struct{Fields{}..., AnyField{}}; })
        return fieldCount<Struct, Fields..., AnyField>();
    else
        return sizeof...(Fields);
}

} // namespace detail

/// References to the fields of a small plain struct, so that one function can serve every event and leave nothing out.
template <class Struct>
auto fieldsOf([[maybe_unused]] Struct& value) {
    constexpr std::size_t count = detail::fieldCount<std::remove_const_t<Struct>>();
    // clang-format off
    if constexpr (count == 0) { return std::tie(); }
    else if constexpr (count == 1) { auto& [a] = value; return std::tie(a); }
    else if constexpr (count == 2) { auto& [a, b] = value; return std::tie(a, b); }
    else if constexpr (count == 3) { auto& [a, b, c] = value; return std::tie(a, b, c); }
    else if constexpr (count == 4) { auto& [a, b, c, d] = value; return std::tie(a, b, c, d); }
    else if constexpr (count == 5) { auto& [a, b, c, d, e] = value; return std::tie(a, b, c, d, e); }
    else if constexpr (count == 6) { auto& [a, b, c, d, e, f] = value; return std::tie(a, b, c, d, e, f); }
    else if constexpr (count == 7) { auto& [a, b, c, d, e, f, g] = value; return std::tie(a, b, c, d, e, f, g); }
    else if constexpr (count == 8) { auto& [a, b, c, d, e, f, g, h] = value; return std::tie(a, b, c, d, e, f, g, h); }
    else { auto& [a, b, c, d, e, f, g, h, i] = value; return std::tie(a, b, c, d, e, f, g, h, i); }
    // clang-format on
}

/// Calls `visit` with each field of a struct that has the type `Wanted`.
template <class Wanted, class Struct, class Visitor>
void forEachField(Struct& value, Visitor visit) {
    const auto offer = [&]<class Field>([[maybe_unused]] Field& field) {
        if constexpr (std::is_same_v<std::remove_const_t<Field>, Wanted>)
            visit(field);
    };
    std::apply([&](auto&... fields) { (offer(fields), ...); }, fieldsOf(value));
}

} // namespace orbat
