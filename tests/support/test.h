#pragma once

#include <QObject>
#include <QString>
#include <QTest>

#include <map>
#include <memory>
#include <string>

namespace orbat::test {

using TestFactory = std::unique_ptr<QObject> (*)();

/// The test classes of this executable, by name.
std::map<QString, TestFactory>& registry();

template <class Test>
bool enrol(const char* name) {
    return registry().emplace(name, []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); }).second;
}

} // namespace orbat::test

/// Ends a test file, at the start of a line, where CMake looks for it.
#define ORBAT_TEST(Class) [[maybe_unused]] const bool enrolled##Class = ::orbat::test::enrol<Class>(#Class);

/// Verifies that a `Result` holds a value, and shows its problems if not.
#define VERIFY_OK(expression)                                                                                          \
    do {                                                                                                               \
        const auto& verified = (expression);                                                                           \
        QVERIFY2(verified.has_value(), verified ? "" : ::orbat::describe(verified.error()).english().c_str());         \
    } while (false)

/// Verifies that a `Result` failed, with `words` in its message.
#define VERIFY_FAILS(expression, words)                                                                                \
    do {                                                                                                               \
        const auto& verified = (expression);                                                                           \
        QVERIFY2(!verified.has_value(), "It succeeded.");                                                              \
        const std::string wording = ::orbat::describe(verified.error()).english();                                     \
        QVERIFY2(wording.find(words) != std::string::npos, wording.c_str());                                           \
    } while (false)

template <>
inline char* QTest::toString(const std::string& text) {
    return qstrdup(text.c_str());
}
