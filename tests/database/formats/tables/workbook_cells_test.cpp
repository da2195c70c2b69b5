#include "core/cards/fields/cells.h"
#include "database/formats/sets/sheets/sheet_cards.h"
#include "tests/database/formats/tables/table_text.h"
#include "tests/database/formats/tables/workbooks.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QStringEncoder>

using namespace orbat;
using test::must;
using test::rowsOf;

class WorkbookCellsTest : public QObject {
    Q_OBJECT

    /// Cells are text, unless they begin with `<`.
    static QByteArray row(const QByteArrayList& cells, bool ods = false) {
        QByteArray xml;
        for (const QByteArray& cell : cells)
            xml += cell.startsWith('<') ? cell
                   : ods                ? "<table-cell><p>" + cell + "</p></table-cell>"
                                        : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
        return ods ? "<table-row>" + xml + "</table-row>" : "<row>" + xml + "</row>";
    }
    static QByteArray odsRow(const QByteArrayList& cells) { return row(cells, true); }

    struct CardRows {
        std::vector<Card> cards;
        Problems problems;
        Problems warnings;
    };

    /// What is found in the cells. The rows are no whole cards, so what is said of a row as a whole is left out.
    static CardRows cardsOf(const QByteArray& bytes) {
        const Catalogue empty;
        Progress progress;
        SetContents contents =
            must(
                readSheetCards(bytes, "t", {.catalogue = empty, .progress = progress, .leniency = Leniency::NewLabels}))
                .contents;
        CardRows rows{std::move(contents.cards), {}, std::move(contents.warnings)};
        for (const Finding& finding : contents.findings) {
            if (!finding.isProblem || finding.problem.where.column > 0)
                (finding.isProblem ? rows.problems : rows.warnings).push_back(finding.problem);
        }
        return rows;
    }

    static std::string placesOf(const Problems& problems) {
        std::string places;
        for (const Problem& problem : problems)
            places += columnLetters(problem.where.column) + std::to_string(problem.where.line) + ' ';
        return places;
    }

    const QByteArray m_struckXlsx =
        "<fonts><font><strike val='0'/></font><font><strike/></font></fonts><cellStyleXfs><xf fontId='1'/></cellStyleXfs>"
        "<cellXfs><xf fontId='0'/><xf fontId='1'/></cellXfs>";
    const QByteArray m_struckOds =
        "<style name='child' family='table-cell' parent-style-name='cut'/>"
        "<style name='cut' family='table-cell'><text-properties text-line-through-style='solid'/></style>"
        "<style name='T1' family='text'><text-properties text-line-through-style='solid'/></style>"
        "<style name='T2' family='text'><text-properties text-line-through-style='none'/></style>";

private Q_SLOTS:
    void aMergedCellCountsForEachOfItsRows() {
        const std::string expected = "1:Title;2:Sled|allies|2|2;3:Skis|allies|2|2;5:Boat;";
        QCOMPARE(
            must(rowsOf(test::xlsxWorkbook(
                row({"Title"}) + row({"Sled", "allies", "<c><v>2</v></c>"}) + row({"Skis", "covered"}) + row({}) +
                    row({"Boat"}),
                {},
                "<mergeCell ref='A1:D1'/><mergeCell ref='B2:B4'/><mergeCell ref='C2:D3'/><mergeCell ref='A3:A4'/>"))),
            expected);
        QCOMPARE(
            must(rowsOf(test::odsWorkbook(
                odsRow({"<table-cell number-columns-spanned='4'><p>Title</p></table-cell>"}) +
                odsRow(
                    {"Sled", "<table-cell number-rows-spanned='3'><p>allies</p></table-cell>",
                     "<table-cell number-rows-spanned='2' number-columns-spanned='2' value-type='float' value='2'/>"}) +
                odsRow({"Skis", "<covered-table-cell><p>covered</p></covered-table-cell>"}) + odsRow({}) +
                odsRow({"Boat"})))),
            expected);
    }

    void aHeadingAcrossTheTableIsNoCard() {
        const CardRows rows = cardsOf(test::xlsxWorkbook(
            row({"name", "types"}) + row({"Winter troops"}) + row({"Sled", "tank"}), {}, "<mergeCell ref='A2:B2'/>"));
        QCOMPARE(rows.cards.size(), 1U);
        QCOMPARE(placesOf(rows.warnings), "2 ");
    }

    void overlappingMergesCountAgainstTheLimit() {
        const QByteArray wide = row({"<c t='str'><v>" + QByteArray(100'000, 'x') + "</v></c>"});
        VERIFY_FAILS(rowsOf(test::xlsxWorkbook(wide + row({"", "x"}).repeated(40), {},
                                               QByteArray("<mergeCell ref='A1:A99'/>").repeated(20))),
                     "larger than the limit");
    }

    void dropsStruckOutText() {
        const std::string expected = "1:Gain 3 supply||new;";
        Problems notes;
        QCOMPARE(
            must(rowsOf(
                test::xlsxWorkbook(
                    row({"<c t='inlineStr'><is><r><t>Gain </t></r><r><rPr><strike/></rPr><t>4</t></r><r><t> 3 supply</t></r></is></c>",
                         "<c s='1'><v>5</v></c>",
                         "<c s='1' t='inlineStr'><is><r><t>old</t></r><r><rPr><b/></rPr><t>new</t></r></is></c>"}) +
                        row({"<c s='1' t='str'><v>All gone</v></c>"}),
                    m_struckXlsx),
                &notes)),
            expected);
        QCOMPARE(describe(notes).english(),
                 "t, sheet “S”, row 1, column A: Struck-out text is left out of 4 cells, from here on.");
        QCOMPARE(
            must(rowsOf(test::odsWorkbook(
                "<table-column/><table-column default-cell-style-name='cut'/>" +
                    odsRow({"Gain <span style-name='T1'>4</span> 3 supply", "5",
                            "<table-cell style-name='child'><p>old<span style-name='T2'>new</span></p></table-cell>"}) +
                    "<table-row default-cell-style-name='cut'><table-cell><p>All gone</p></table-cell></table-row>",
                m_struckOds))),
            expected);
    }

    void aCardWhoseNameIsStruckOutIsLeftOut() {
        const CardRows rows = cardsOf(test::xlsxWorkbook(
            row({"name", "types"}) + row({"<c s='1' t='str'><v>Sled</v></c>", "tank"}) + row({"Skis", "infantry"}),
            m_struckXlsx));
        QCOMPARE(rows.cards.size(), 1U);
        QVERIFY(describe(rows.warnings).english().ends_with("row 2: The card’s name is struck out. It is left out."));
    }

    void valuesKeepTheirLookButNumberFieldsTheirValue() {
        const QByteArray styles =
            "<numFmt numFmtId='164' formatCode='0&quot; IC&quot;;;'/><cellXfs><xf/><xf numFmtId='164'/><xf numFmtId='20'/></cellXfs>";
        const QByteArrayList header{"name", "factory", "armor", "Worth", "At", "types"};
        for (const QByteArray& bytes :
             {test::xlsxWorkbook(
                  row(header) + row({"Sled", "<c s='1'><v>4</v></c>", "<c s='1'><v>0</v></c>", "<c s='1'><v>4</v></c>",
                                     "<c s='2' t='d'><v>1899-12-30T06:15:00</v></c>", "tank"}),
                  styles),
              test::odsWorkbook(
                  odsRow(header) +
                  odsRow({"Sled", "<table-cell value-type='float' value='4'><p>4 IC</p></table-cell>",
                          "<table-cell value-type='float' value='0'><p/></table-cell>",
                          "<table-cell value-type='float' value='4'><p>4 IC</p></table-cell>",
                          "<table-cell value-type='time' time-value='PT06H15M'><p>6:15</p></table-cell>", "tank"}))}) {
            const Card card = cardsOf(bytes).cards.at(0);
            QCOMPARE(cellText(card, Field::Factory), "4");
            QCOMPARE(card.armor, 0);
            QCOMPARE(std::string(customValue(card, "Worth")), "4 IC");
            QCOMPARE(std::string(customValue(card, "At")), "6:15");
        }
    }

    void reportsCellsInErrorOrNotCalculated() {
        const QByteArrayList header{"name", "factory", "flavor", "Odds", "types"};
        for (const QByteArray& bytes :
             {test::xlsxWorkbook(row(header) +
                                 row({"<c t='e'><v>#N/A</v></c>", "<c><f>1+1</f><v/></c>",
                                      "<c t='str'><f>Z1</f><v/></c>", "<c t='e'><v>#DIV/0!</v></c>", "tank"})),
              test::odsWorkbook(
                  odsRow(header) +
                  odsRow({"<table-cell office:value-type='string' calcext:value-type='error'><p>#NV</p></table-cell>",
                          "<table-cell formula='of:=1+1'/>", "<table-cell formula='of:=[.Z1]'><p/></table-cell>",
                          "<table-cell formula='of:=1/0' value-type='float' value='0'><p>#DIV/0!</p></table-cell>",
                          "tank"}))}) {
            const CardRows rows = cardsOf(bytes);
            QCOMPARE(placesOf(rows.problems), "A2 B2 ");
            QVERIFY(rows.problems[0].cause.english().starts_with("The cell shows the error #N"));
            QCOMPARE(rows.problems[1].cause.english(), "This formula has not been calculated yet.");
            QVERIFY(placesOf(rows.warnings).ends_with("D2 "));
        }
        const QByteArray odds = row({"name", "types", "Odds"}) + row({"Sled", "tank", "<c t='e'><v>#DIV/0!</v></c>"});
        QVERIFY(cardsOf(test::xlsxWorkbook(odds)).cards.at(0).custom.empty());
    }

    void doubtsZerosOnlyWhereTheFileAsksToBeCalculated() {
        const QByteArray rows = row({"name", "factory", "types"}) + row({"Sled", "<c><f>Z1</f><v>0</v></c>", "tank"});
        const QByteArray asks = "<calcPr fullCalcOnLoad='1'/>";
        QCOMPARE(placesOf(cardsOf(test::xlsxWorkbook(rows)).problems), "");
        QCOMPARE(placesOf(cardsOf(test::xlsxWorkbook(rows, {}, {}, asks)).problems), "B2 ");
        const CardRows mixed =
            cardsOf(test::xlsxWorkbook(rows + row({"Skis", "<c><f>Z2</f><v>2</v></c>", "tank"}), {}, {}, asks));
        QCOMPARE(placesOf(mixed.problems), "");
        QCOMPARE(placesOf(mixed.warnings), "B2 ");
    }

    void shapesAndCommentsAreNoPartOfACell() {
        QCOMPARE(
            must(rowsOf(test::odsWorkbook(
                "<shapes><frame><table>" + odsRow({"Chart"}) + "</table></frame></shapes>" +
                odsRow({"<table-cell><annotation><p>a</p></annotation><p>Sled</p><custom-shape><p>b</p></custom-shape>"
                        "<g><line><p>c</p></line></g></table-cell>"})))),
            "1:Sled;");
    }

    void tellsOfHiddenRows() {
        Problems notes;
        QCOMPARE(must(rowsOf(test::xlsxWorkbook("<row hidden='1'><c><v>1</v></c></row>"), &notes)), "1:1;");
        QVERIFY(describe(notes).english().starts_with("t, sheet “S”, row 1: 1 hidden row is read too"));
    }

    void findsPartsByTheirRelationships() {
        const QByteArray bytes = must(zipFiles(
            {{"_rels/.rels", "<Relationship Type='http://any/officeDocument' Target='/book/main.xml'/>"},
             {"book/main.xml", "<w><sheet name='S' r:id='a'/></w>"},
             {"book/_rels/main.xml.rels",
              "<r><Relationship Id='a' Target='../my%20cards.xml'/><Relationship Type='x/sharedStrings' Target='words.xml'/>"
              "<Relationship Type='x/styles' Target='looks.xml'/></r>"},
             {"book/words.xml", "<sst><si><t>Sled</t></si></sst>"},
             {"book/looks.xml", "<cellXfs><xf numFmtId='9'/></cellXfs>"},
             {"my cards.xml", "<x:row><x:c t='s'><x:v>0</x:v></x:c><x:c><x:v>0.4</x:v></x:c></x:row>"}}));
        QCOMPARE(must(rowsOf(bytes)), "1:Sled|40%;");
    }

    void saysThatAFileIsProtected() {
        const QByteArray streamName = QStringEncoder(QStringEncoder::Utf16LE)(u"EncryptedPackage");
        for (const QByteArray& bytes :
             {"\xD0\xCF\x11\xE0" + streamName,
              must(zipFiles({{"content.xml", "\x93\x01"}, {"META-INF/manifest.xml", "<m><m:encryption-data/></m>"}})),
              must(zipFiles({{"encrypted-package", "\x93\x01"}}))})
            VERIFY_FAILS(rowsOf(bytes), "protected by a password");
        VERIFY_FAILS(rowsOf(must(zipFiles({{"letter.txt", "x"}}))), "cannot read this kind");
    }

    void aQuickLookLeavesALargeWorkbookUnread() {
        const auto take = [](const TableRow&) { return Result<>(); };
        const TableRequest look{.fileName = "t", .isHeading = {}, .takeRow = take, .mostXmlBytes = limits::mebibyte};
        VERIFY_OK(readTable(test::xlsxWorkbook(row({"a"})), look));
        VERIFY_FAILS(readTable(test::xlsxWorkbook("<<" + QByteArray(limits::mebibyte, ' ')), look), "limit of 1 MB");
    }
};

ORBAT_TEST(WorkbookCellsTest)
#include "workbook_cells_test.moc"
