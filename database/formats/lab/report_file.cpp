#include "database/formats/lab/report_file.h"

#include "database/formats/tables/table_writer.h"

#include <QJsonArray>

namespace orbat::lab {
namespace {

QJsonValue cellJson(const Cell& cell) {
    if (const auto* text = std::get_if<Message>(&cell))
        return QString::fromStdString(text->english());
    if (const auto* estimate = std::get_if<Estimate>(&cell))
        return withEstimate({}, "value", *estimate);
    const std::optional<double> number = numberIn(cell);
    return number ? QJsonValue(*number) : QJsonValue();
}

std::string csvNumber(double number) {
    return QString::number(number, 'g', 10).toStdString();
}

std::string csvValue(const Cell& cell) {
    if (const auto* text = std::get_if<Message>(&cell))
        return text->english();
    const std::optional<double> number = numberIn(cell);
    return number ? csvNumber(*number) : std::string();
}

QStringList nameList(const std::set<std::string>& names) {
    QStringList list;
    for (const std::string& name : names)
        list.append(QString::fromStdString(name));
    return list;
}

} // namespace

QJsonObject withEstimate(QJsonObject json, const QString& key, const Estimate& estimate) {
    json.insert(key, estimate.value);
    json.insert("interval", QJsonArray{estimate.low, estimate.high});
    return json;
}

QJsonObject withUnplayed(QJsonObject json, const UnplayedCards& cards) {
    json.insert("unplayed", QJsonArray::fromStringList(nameList(cards.names)));
    json.insert("print_only", QJsonArray::fromStringList(nameList(cards.printOnly)));
    return json;
}

QJsonObject reportJson(const Report& report) {
    QJsonArray findings;
    for (const Message& finding : report.findings)
        findings.append(QString::fromStdString(finding.english()));
    findings.append(QString::fromStdString(report.answer.english()));
    QJsonObject sections;
    for (const Section& section : report.sections) {
        QJsonArray rows;
        for (const Row& row : section.rows) {
            QJsonObject cells;
            for (std::size_t column = 0; column < row.cells.size(); ++column)
                cells.insert(QString::fromStdString(section.columns[column].key), cellJson(row.cells[column]));
            rows.append(cells);
        }
        sections.insert(QString::fromStdString(section.key), rows);
    }
    QJsonObject json{{"report", QString::fromStdString(report.kind)},
                     {"answer", findings.last()},
                     {"findings", findings},
                     {"sections", sections}};
    if (report.method) {
        json.insert("bot", QString::fromStdString(botLabel(report.method->bot, report.method->searchSteps)));
        json.insert("games", qint64{report.method->games});
        json.insert("sifted_games", qint64{report.method->sifted});
        json.insert("seed", QString::number(report.method->seed));
        json.insert("format", QString::fromStdString(report.method->format));
    }
    return withUnplayed(json, report.unplayed);
}

QByteArray reportCsv(const Report& report) {
    const std::string bot = report.method ? botLabel(report.method->bot, report.method->searchSteps) : "";
    std::vector<std::vector<std::string>> lines;
    for (const Section& section : report.sections) {
        for (const Row& row : section.rows) {
            for (std::size_t column = 1; column < row.cells.size(); ++column) {
                const Column& measure = section.columns[column];
                const auto* estimate = std::get_if<Estimate>(&row.cells[column]);
                lines.push_back({section.key, csvValue(row.cells[0]),
                                 section.plot == Plot::HeatMap ? measure.title.english() : measure.key,
                                 csvValue(row.cells[column]), estimate ? csvNumber(estimate->low) : "",
                                 estimate ? csvNumber(estimate->high) : "", bot});
            }
        }
    }
    std::vector<std::string> header{"section", "row", "measure", "value", "low", "high", "bot"};
    std::vector<std::string> besideEach;
    if (!report.unplayed.empty()) {
        header.insert(header.end(), {"unplayed", "print_only"});
        besideEach = {nameList(report.unplayed.names).join(u"; ").toStdString(),
                      nameList(report.unplayed.printOnly).join(u"; ").toStdString()};
    }
    const auto cellsOf = [&](std::size_t line) {
        std::vector<std::string> cells = lines[line];
        cells.insert(cells.end(), besideEach.begin(), besideEach.end());
        return cells;
    };
    return delimitedBytes({header, lines.size(), cellsOf}, ',');
}

} // namespace orbat::lab
