#include "database/formats/games/json_fields.h"

namespace orbat {

std::string JsonFields::text(const QJsonObject& object, const char* key) {
    expect(object[key].isString(), key);
    return object[key].toString().toStdString();
}

int JsonFields::number(const QJsonObject& object, const char* key, int least, int most) {
    const int value = object[key].toInt(least - 1);
    expect(value >= least && value <= most, key);
    return value;
}

bool JsonFields::flag(const QJsonObject& object, const char* key) {
    expect(object[key].isBool(), key);
    return object[key].toBool();
}

QJsonObject JsonFields::object(const QJsonObject& object, const char* key) {
    expect(object[key].isObject(), key);
    return object[key].toObject();
}

std::vector<QJsonObject> JsonFields::objects(const QJsonObject& object, const char* key) {
    expect(object[key].isArray(), key);
    const QJsonArray items = object[key].toArray();
    std::vector<QJsonObject> values;
    for (const QJsonValue item : items) {
        expect(item.isObject(), key);
        if (m_faulty != nullptr)
            break;
        values.push_back(item.toObject());
    }
    return values;
}

std::vector<std::string> JsonFields::texts(const QJsonObject& object, const char* key) {
    expect(object[key].isArray(), key);
    const QJsonArray items = object[key].toArray();
    std::vector<std::string> values;
    for (const QJsonValue item : items) {
        expect(item.isString(), key);
        values.push_back(item.toString().toStdString());
    }
    return values;
}

void JsonFields::expect(bool holds, const char* key) {
    if (!holds && m_faulty == nullptr)
        m_faulty = key;
}

Result<> JsonFields::result() const {
    if (m_faulty == nullptr)
        return {};
    return fail(msg("SavedGame", "“%1” is missing or has a wrong value.").arg(m_faulty),
                msg("Match", "The saved game was damaged or edited."));
}

QJsonArray textsToJson(std::span<const std::string> texts) {
    QJsonArray json;
    for (const std::string& text : texts)
        json.append(QString::fromStdString(text));
    return json;
}

} // namespace orbat
