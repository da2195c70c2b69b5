#include "database/formats/io/limits.h"
#include "database/formats/tables/table_reader.h"
#include "database/formats/tables/table_writer.h"
#include "tests/database/formats/tables/table_text.h"
#include "tests/database/formats/tables/workbooks.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

using namespace orbat;
using test::must;
using test::rowsOf;

class TablesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsTheSeparator() {
        for (const char separator : {',', ';', '\t', '|'})
            QCOMPARE(must(rowsOf(QByteArray("name#cost\n\n Gun # \"2,0\" \n#\n").replace('#', separator))),
                     "1:name|cost;3:Gun|2,0;");
        QCOMPARE(must(rowsOf("Guns, tanks, planes\nname;cost\nGun, light, towed;2")),
                 "1:Guns, tanks, planes;2:name|cost;3:Gun, light, towed|2;");
        QCOMPARE(must(rowsOf("sep=:\r\nname:cost\r\na,b:1")), "1:name|cost;2:a,b|1;");
        QCOMPARE(must(rowsOf("name\nGun, light")), "1:name;2:Gun, light;");
    }

    void forgivesQuotesInsideCells() {
        QCOMPARE(must(rowsOf("name,cost\n5\" Gun,\"Old\" price")), "1:name|cost;2:5\" Gun|\"Old\" price;");
    }

    void locatesAQuoteThatIsNeverClosed() {
        VERIFY_FAILS(rowsOf("name,cost\nGun,\"2\nTank,3\n"), "t, row 2, column B: A quotation mark");
        VERIFY_FAILS(rowsOf("name,cost\n\"Gun,2\n\"Tank\",3\n"), "t, row 2, column A");
    }

    void aStrayQuoteSwallowsNoRowInSilence() {
        Problems notes;
        QCOMPARE(must(rowsOf("name\tcost\nSled\t\"Mush\nGun\t5\"\nTank\t\"never closed\n", &notes)),
                 "1:name|cost;2:Sled|\"Mush;3:Gun|5\";4:Tank|\"never closed;");
        QCOMPARE(describe(notes).english(), "t, row 2, column B: This quotation mark is read as part of the text.\n"
                                            "t, row 4, column B: This quotation mark is read as part of the text.");
        for (const char* text :
             {"name,cost,text\nSled,1,\"Mush\nGun,2,5\"\n", "name\tcost\ttext\nSled\t1\t\"Mush\nGun\t5\"\n"}) {
            notes.clear();
            VERIFY_OK(rowsOf(text, &notes));
            QVERIFY(describe(notes).english().starts_with("t, row 2, column C: This quotation mark makes one cell"));
        }
        notes.clear();
        QCOMPARE(must(rowsOf("name\tcost\nSled\t\"two\nlines\"\n", &notes)), "1:name|cost;2:Sled|two\nlines;");
        QVERIFY(notes.empty());
    }

    void notesErrorsThatWereSavedAsText() {
        Problems notes;
        VERIFY_OK(rowsOf("name,cost\n#1,#REF!", &notes));
        QCOMPARE(describe(notes).english(),
                 "t, row 2, column B: “#REF!” looks like a spreadsheet’s error, and is read as text.");
    }

    void givesBackAwkwardText() {
        const std::vector<std::string> cells{"=1+1",   "'=1+1",      "'quoted'", "@home",    "-1",
                                             "- item", "007",        "2.0",      " padded ", "two\nlines",
                                             "\"",     "a;b,c\td|e", "_x000D_",  "Łódź",     "last"};
        const TableSource table{std::vector<std::string>(cells.size(), "name"), 1, [&](std::size_t) { return cells; }};
        std::vector<std::string> read;
        const TableRequest request{"t", {}, [&](const TableRow& row) -> Result<> {
                                       read = row.cells;
                                       return {};
                                   }};
        for (const QByteArray& bytes :
             {delimitedBytes(table, ','), delimitedBytes(table, '\t'), must(xlsxBytes(table, "t"))}) {
            read.clear();
            VERIFY_OK(readTable(bytes, request));
            QVERIFY(read == cells);
        }
        QVERIFY(delimitedBytes(table, ',').contains("\n'=1+1,''=1+1,'quoted','@home,-1,"));
    }

    void readsExcelWorkbooks() {
        QCOMPARE(must(rowsOf(test::excelWorkbook())), "2:|Name;5:2|Heavy Gun\nII||2024-02-29|true;");
    }

    void readsLibreOfficeWorkbooks() {
        QCOMPARE(must(rowsOf(test::libreOfficeWorkbook())), "3:Heavy  Gun\nII||2,00|2,00;");
    }

    void refusesAWorkbookBeforeReadingItsRows() {
        const auto firstComplaint = [](const QByteArray& bytes) {
            return readTable(bytes,
                             {"t", {}, [](const TableRow&) -> Result<> { return fail(Message::verbatim("Read.")); }});
        };
        const auto xlsx = [](const QByteArray& rows, const QByteArray& shared = "x") {
            return must(zipFiles({{"xl/workbook.xml", R"(<w><sheet name="S" id="a"/></w>)"},
                                  {"xl/_rels/workbook.xml.rels", R"(<R Id="a" Target="s.xml"/>)"},
                                  {"xl/sharedStrings.xml", "<sst><si><t>" + shared + "</t></si></sst>"},
                                  {"xl/s.xml", "<s><row><c><v>1</v></c></row>" + rows + "</s>"}}));
        };
        const QByteArray row = R"(<row><c/><c t="s"><v>0</v></c></row>)";
        VERIFY_FAILS(firstComplaint(xlsx(row.repeated(limits::cardsInFile + 1))), "more than 250000 cards");
        VERIFY_FAILS(firstComplaint(xlsx(row, QByteArray("&amp;").repeated(limits::cellBytes))), "Read.");
        VERIFY_FAILS(firstComplaint(xlsx(row, QByteArray(limits::cellBytes + 1, 'x'))), "row 2, column B: The text");
        VERIFY_FAILS(firstComplaint(xlsx(R"(<row><c r="XFD2"><v>1</v></c></row>)")), "1024 columns");
        VERIFY_FAILS(firstComplaint(xlsx(QByteArray("<a>").repeated(limits::nesting))), "nesting");
        VERIFY_FAILS(firstComplaint(xlsx(QByteArray("<a/>").repeated(limits::workbookElements))), "XML elements");
        VERIFY_FAILS(firstComplaint(xlsx("<a b='" + QByteArray(2 * limits::workbookTagBytes, 'x'))), "longer than");
        const auto ods = [](int rows) {
            return test::odsWorkbook("<table-row number-rows-repeated='" + QByteArray::number(rows) +
                                     "'><table-cell><p>x</p></table-cell></table-row>");
        };
        VERIFY_FAILS(firstComplaint(ods(limits::workbookRows)), "Read.");
        VERIFY_FAILS(firstComplaint(ods(limits::workbookRows + 1)), "250000 cards");
        VERIFY_FAILS(firstComplaint(must(zipFiles({{"content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>"}}))),
                     "entities");
    }

    void aSheetThatCannotBeUnpackedIsDamaged() {
        QByteArray bytes = must(zipFiles({{"content.xml", "<a>" + QByteArray(5000, 'x') + "</a>"}}));
        bytes[bytes.indexOf("content.xml") + 11] = '\xFF'; // No such kind of deflate block.
        VERIFY_FAILS(rowsOf(bytes), "damaged");
    }

    void refusesTablesPastTheLimits() {
        VERIFY_FAILS(rowsOf(test::bottomlessWorkbook()), "row 1: The table is past the limit");
        VERIFY_FAILS(rowsOf(test::endlessWorkbook()), "1024 columns");
        VERIFY_FAILS(rowsOf("name," + QByteArray("a,").repeated(limits::tableColumns + 1)), "1024 columns");
        VERIFY_FAILS(rowsOf("name,cost\na," + QByteArray(limits::cellBytes + 1, 'x')),
                     "row 2, column B: The text is longer");
        VERIFY_FAILS(rowsOf("\xD0\xCF\x11\xE0 old"), "Save it as xlsx");
    }
};

ORBAT_TEST(TablesTest)
#include "tables_test.moc"
