#include "database/formats/sets/set_cells.h"

#include "core/cards/fields/typed_text.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/io/json_file.h"

#include <QJsonArray>
#include <QJsonObject>

namespace orbat {
namespace {

constexpr std::array<std::pair<const char*, std::string Label::*>, 5> labelKeys{{{"id", &Label::id},
                                                                                 {"name", &Label::name},
                                                                                 {"reminder", &Label::reminder},
                                                                                 {"color", &Label::color},
                                                                                 {"ability", &Label::ability}}};
constexpr std::array setTexts{&CardSet::id, &CardSet::name, &CardSet::description, &CardSet::theme};

std::string labelsText(const std::vector<Label>& labels) {
    QJsonArray list;
    for (const Label& label : labels) {
        QJsonObject object;
        for (const auto& [key, member] : labelKeys) {
            if (!(label.*member).empty())
                object[key] = QString::fromStdString(label.*member);
        }
        list.append(object);
    }
    return labels.empty() ? std::string() : QJsonDocument(list).toJson(QJsonDocument::Compact).toStdString();
}

/// JSON, or just names with commas between them.
Result<std::vector<Label>> parseLabels(const std::string& text) {
    std::vector<Label> labels;
    if (!text.starts_with('[')) {
        for (const std::string_view name : splitAny(text, ",;\n"))
            labels.push_back({slug(name), std::string(name)});
        return labels;
    }
    ORBAT_TRY(const QJsonDocument list, parseJson(text, {}));
    for (const QJsonValue object : list.array()) {
        Label& label = labels.emplace_back();
        for (const auto& [key, member] : labelKeys)
            label.*member = object[key].toString().toStdString();
    }
    return labels;
}

} // namespace

std::string setCellText(const CardSet& set, SetColumn column) {
    if (column >= SetColumn::Factions)
        return labelsText(column == SetColumn::Factions ? set.factions : set.traits);
    return set.*setTexts[static_cast<std::size_t>(column)];
}

Result<> setSetCell(CardSet& set, SetColumn column, std::string_view text) {
    if (column < SetColumn::Factions) {
        set.*setTexts[static_cast<std::size_t>(column)] = cleanText(text);
        return {};
    }
    std::vector<Label>& labels = column == SetColumn::Factions ? set.factions : set.traits;
    ORBAT_TRY(labels, parseLabels(cleanText(text)));
    return {};
}

} // namespace orbat
