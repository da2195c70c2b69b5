#include "database/formats/tables/xlsx_outline.h"

#include "core/support/try.h"
#include "database/formats/io/limits.h"
#include "database/formats/tables/workbook_parts.h"

#include <QDir>
#include <QHash>
#include <QSet>
#include <QUrl>

namespace orbat {
namespace {

QString qtText(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

/// The parts that one part refers to.
struct Relations {
    QHash<QString, QString> byId;
    QHash<QString, QString> byType; // The last word of the type, which is the same in every edition of the standard.
};

/// An empty `part` stands for the whole file.
Result<Relations> readRelations(WorkbookParts& parts, const QString& part) {
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    Relations relations;
    const auto take = [&](const XmlTag& tag) {
        const QString written = qtText(tag["Target"]).replace(u'\\', u'/');
        QString target = QDir::cleanPath(written.startsWith(u'/') ? written.mid(1) : folder + written);
        if (!parts.contains(target))
            target = QUrl::fromPercentEncoding(target.toUtf8());
        relations.byId.insert(qtText(tag["Id"]), target);
        relations.byType.insert(qtText(tag["Type"]).section(u'/', -1), target);
        return true;
    };
    ORBAT_CHECK(parts.walkIfPresent(folder + "_rels/" + part.mid(folder.size()) + ".rels", {take}));
    return relations;
}

Result<> readSheetList(WorkbookParts& parts, const QString& part, const Relations& relations, XlsxOutline& outline) {
    QSet<QString> listed; // A file could list one sheet many times; it is read once.
    const auto take = [&](const XmlTag& tag) {
        if (tag.name == "workbookPr" && tag.flag("date1904"))
            outline.epoch = QDate(1904, 1, 1);
        if (tag.name == "calcPr")
            outline.asksToBeCalculated = tag.flag("fullCalcOnLoad");
        if (tag.name == "sheet" && tag["state"] != "hidden" && tag["state"] != "veryHidden") {
            const QString sheet = relations.byId.value(qtText(tag["id"]));
            if (!listed.contains(sheet.toLower()))
                outline.sheets.push_back({std::string(tag["name"]), sheet});
            listed.insert(sheet.toLower());
        }
        return true;
    };
    return parts.walkIfPresent(part, {take});
}

Result<> readStyles(WorkbookParts& parts, const QString& part, XlsxOutline& outline) {
    std::vector<bool> struckFonts;
    const auto take = [&](const XmlTag& tag) {
        const std::int64_t format = tag.number("numFmtId");
        const bool hasRoom = std::ssize(outline.formats) < limits::numberFormats;
        if (tag.name == "numFmt" && hasRoom && !outline.formats.contains(format)) {
            outline.formats.emplace(format, NumberFormat(tag["formatCode"]));
        } else if (tag.name == "font") {
            struckFonts.push_back(false);
        } else if (strikesOut(tag) && !struckFonts.empty()) {
            struckFonts.back() = true;
        } else if (tag.name == "xf") {
            const auto font = static_cast<std::size_t>(tag.number("fontId"));
            outline.styles.push_back({format, font < struckFonts.size() && struckFonts[font]});
            if (hasRoom && !outline.formats.contains(format))
                outline.formats.emplace(format, NumberFormat::builtIn(format));
        }
        return tag.name != "cellStyleXfs" && tag.name != "dxfs" && tag.name != "extLst"; // No cell names these.
    };
    ORBAT_CHECK(parts.walkIfPresent(part, {take}));
    if (std::ssize(outline.formats) >= limits::numberFormats)
        return fail(
            {parts.fileName()},
            msg("Files", "There are %1 number formats or more, which is the limit.").arg(limits::numberFormats));
    return {};
}

} // namespace

bool strikesOut(const XmlTag& tag) {
    return tag.name == "strike" && (tag["val"].empty() || tag.flag("val"));
}

Result<XlsxOutline> readXlsxOutline(WorkbookParts& parts) {
    // Small writers leave relations out and count on the usual names, which Excel's own files have.
    ORBAT_TRY(const Relations ofFile, readRelations(parts, {}));
    const QString workbook = ofFile.byType.value("officeDocument", "xl/workbook.xml");
    XlsxOutline outline;
    if (workbook.endsWith(u".bin")) // An xlsb.
        return outline;
    ORBAT_TRY(const Relations relations, readRelations(parts, workbook));
    ORBAT_CHECK(readSheetList(parts, workbook, relations, outline));
    ORBAT_CHECK(readStyles(parts, relations.byType.value("styles", "xl/styles.xml"), outline));
    outline.sharedStringsPart = relations.byType.value("sharedStrings", "xl/sharedStrings.xml");
    return outline;
}

} // namespace orbat
