#pragma once

#include "database/formats/io/zip_file.h"

namespace orbat::test {

/// Shared and rich strings, gaps, a date, a formula and a hidden sheet, as Excel saves them.
inline QByteArray excelWorkbook() {
    return *zipFiles({
        {"xl/workbook.xml", R"(<workbook xmlns:r="r"><sheets><sheet name="Units" r:id="a"/>
            <sheet name="Lists" state="hidden" r:id="b"/></sheets></workbook>)"},
        {"xl/_rels/workbook.xml.rels", R"(<Relationships><Relationship Id="a" Target="/xl/worksheets/one.xml"/>
            <Relationship Id="b" Target="worksheets/two.xml"/></Relationships>)"},
        {"xl/sharedStrings.xml", R"(<sst><si><t>Name</t></si>
            <si><r><t>Heavy</t></r><r><t xml:space="preserve"> Gun_x000D_&#10;II</t></r><rPh><t>hint</t></rPh></si></sst>)"},
        {"xl/styles.xml", R"(<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>)"},
        {"xl/worksheets/one.xml", R"(<worksheet><sheetData><row r="2"><c r="B2" t="s"><v>0</v></c></row>
            <row r="5"><c r="A5"><f>1+1</f><v>2.0000000000000004</v></c><c r="B5" t="s"><v>1</v></c>
            <c r="D5" s="1"><v>45351</v></c><c t="b"><v>1</v></c><c r="XFD5" s="1"/></row></sheetData></worksheet>)"},
        {"xl/worksheets/two.xml", R"(<worksheet><sheetData><row><c><v>9</v></c></row></sheetData></worksheet>)"},
    });
}

/// One sheet, "S". `more` goes after its rows, and `settings` after the list of sheets.
inline QByteArray xlsxWorkbook(const QByteArray& rows, const QByteArray& styles = {}, const QByteArray& more = {},
                               const QByteArray& settings = {}) {
    return *zipFiles({{"xl/workbook.xml", R"(<workbook><sheet name="S" id="a"/>)" + settings + "</workbook>"},
                      {"xl/_rels/workbook.xml.rels", R"(<Relationship Id="a" Target="s.xml"/>)"},
                      {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"},
                      {"xl/s.xml", "<worksheet><sheetData>" + rows + "</sheetData>" + more + "</worksheet>"}});
}

inline QByteArray odsWorkbook(const QByteArray& rows, const QByteArray& styles = {}) {
    return *zipFiles({{"content.xml", "<document-content>" + styles + R"(<body><table name="Units">)" + rows +
                                          "</table></body></document-content>"}});
}

/// Repeats, spaces, a comment and a number in a German locale, as LibreOffice saves them.
inline QByteArray libreOfficeWorkbook() {
    return odsWorkbook(R"(<table-row number-rows-repeated="2"><table-cell number-columns-repeated="16384"/></table-row>
        <table-row><table-cell value-type="string"><annotation><p>Check</p></annotation><p>Heavy<s c="2"/><span>Gun</span></p><p>II</p>
        </table-cell><covered-table-cell/><table-cell number-columns-repeated="2" value-type="float" value="2"><p>2,00</p></table-cell>
        </table-row><table-row number-rows-repeated="1048573"><table-cell number-columns-repeated="16384"/></table-row>)");
}

inline QByteArray endlessWorkbook() {
    return odsWorkbook(
        R"(<table-row><table-cell number-columns-repeated="2000000000"><p>x</p></table-cell></table-row>)");
}

inline QByteArray bottomlessWorkbook() {
    return odsWorkbook(
        R"(<table-row number-rows-repeated="999999"><table-cell number-columns-repeated="99"><p>x</p></table-cell></table-row>)");
}

} // namespace orbat::test
