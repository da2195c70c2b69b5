#pragma once

#include "database/formats/io/zip_file.h"

#include <QStringList>

namespace orbat::test {

/// An xlsx file. Each tab is its name and its rows: a line each, with bars between the cells.
inline QByteArray workbook(const std::vector<std::pair<QString, QString>>& tabs) {
    std::map<QString, QByteArray> parts;
    QString sheets;
    QString targets;
    for (const auto& [name, text] : tabs) {
        const QString id = QStringLiteral("s%1").arg(parts.size());
        QString rows;
        for (const QString& line : text.split(u'\n')) {
            rows += "<row>";
            for (const QString& cell : line.split(u'|'))
                rows += "<c t='inlineStr'><is><t>" + cell.toHtmlEscaped() + "</t></is></c>";
            rows += "</row>";
        }
        parts["xl/" + id + ".xml"] = ("<worksheet><sheetData>" + rows + "</sheetData></worksheet>").toUtf8();
        sheets += QStringLiteral("<sheet name='%1' id='%2'/>").arg(name.toHtmlEscaped(), id);
        targets += QStringLiteral("<Relationship Id='%1' Target='%1.xml'/>").arg(id);
    }
    parts["xl/workbook.xml"] = ("<workbook>" + sheets + "</workbook>").toUtf8();
    parts["xl/_rels/workbook.xml.rels"] = ("<Relationships>" + targets + "</Relationships>").toUtf8();
    return *zipFiles(parts);
}

/// A small set as a designer might keep it, with a tab for each kind.
inline QByteArray talviWorkbook(const QString& moreUnits = {}) {
    return workbook(
        {{"Read me", "Talvi, first draft\nP is piercing"},
         {"Units",
          "Talvi units\n"
          "No.|Card Name|Nation|Unit Type|Armour|Factory Cost|Tech Level|Keywords|Long Range|Battle|Close Range|Rules|Status|Qty\n"
          "T-01|Ski Patrol|Finland|Inf|1|1|Base|Hidden|-|-|2x Dmg P1|When this is destroyed, draw a card.|final|4\n"
          "T-02|Pak 36|Finland|Support|1|2|Level 1|AA, Sisu|Suppress P2|Kill P3 vs Tanks|–|-|Probably broken|2\n" +
              moreUnits + "|Total||||3||||||||6"},
         {"Doctrines", "No.|Title|Nation|Deploy Cost|Use Cost|Attackers|Defenders|VP|Rules|Qty\n"
                       "T-03|Motti|Finland|2|1|3 Inf|Infantry x2 + 1 Any|2|Breakthrough: Gain 2 VP.|1"},
         {"HQ & Economy",
          "No.|Name|Nation|Cost|Phase|Passive?|Factories|Effect|Qty\n"
          "T-04|Lotta Svärd|Finland|1|Repair or Draw|Yes||At the start of each round, gain 1 supply.|1\n"
          "T-05|Paper Mill|Finland|3|||2||1"}});
}

} // namespace orbat::test
