#pragma once

#include "core/text/problem.h"

#include <QJsonArray>
#include <QJsonObject>

#include <span>
#include <string>

namespace orbat {

/// Takes typed values out of JSON, and remembers the first that was missing or of the wrong type.
class JsonFields {
public:
    std::string text(const QJsonObject& object, const char* key);
    int number(const QJsonObject& object, const char* key, int least, int most);
    bool flag(const QJsonObject& object, const char* key);
    QJsonObject object(const QJsonObject& object, const char* key);
    std::vector<QJsonObject> objects(const QJsonObject& object, const char* key);
    std::vector<std::string> texts(const QJsonObject& object, const char* key);

    /// Notes a fault in a value unless it `holds`.
    void expect(bool holds, const char* key);
    [[nodiscard]] Result<> result() const;

private:
    const char* m_faulty = nullptr;
};

QJsonArray textsToJson(std::span<const std::string> texts);

} // namespace orbat
