#include "database/formats/tables/number_format.h"

#include "tests/support/test.h"

using namespace orbat;

class NumberFormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsWhatASpreadsheetShows_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<double>("number");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* code, double number, const char* shown) {
            QTest::addRow("%s of %g", code, number) << QByteArray(code) << number << QString(shown);
        };
        row("General", 0.1 + 0.2, "0.3");
        row("General", -4, "-4");
        row("@", 12, "12");
        row("General\" km\"", 2.5, "2.5 km");
        row("0", 2.5, "3");
        row("0", -0.2, "0");
        row("0000", 42, "0042");
        row("0.00", 1.005, "1.01");
        row("0.0#", 3, "3.0");
        row("#.##", 0.25, ".25");
        row("0%", 0.07, "7%");
        row("0.0%", -0.1234, "-12.3%");
        row("#,##0", 1234567, "1,234,567");
        row("0.0,\"k\"", 12500, "12.5k");
        row("\"No. \"000", 9, "No. 009");
        row("00\\-00", 1234, "12-34");
        row("000\"/120\"", 7, "007/120");
        row("+0;\\-0;\"none\"", 2, "+2");
        row("+0;\\-0;\"none\"", -2, "-2");
        row("+0;\\-0;\"none\"", 0, "none");
        row("0;[Red](0)", -3, "(3)");
        row("0;;", 0, "");
        row("[=1]0\" day\";0\" days\"", 1, "1 day");
        row("[=1]0\" day\";0\" days\"", 4, "4 days");
        row("#,##0.00\\ [$€-407]", 3.5, "3.50 €");
        row("_(\"$\"* #,##0_)", 12, "$12");
        row("0.00E+00", 12345, "1.23E+04");
        row("# ?/?", 2.75, "2 3/4");
        row("# ?/?", 2, "2");
        row("?\?/??", 1.0 / 3, "1/3");
        row("?/8", 0.5, "4/8");
        row("h:mm", 0.78125, "18:45");
        row("hh:mm:ss", 1.0 / 3, "08:00:00");
        row("h:mm AM/PM", 0.01, "12:14 AM");
        row("[h]:mm", 1.5, "36:00");
        row("mm:ss.0", 61.5 / 86'400, "01:01.5");
        row("dd.mm.yyyy", 14'855, "01.09.1940");
        row("[$-409]dddd, mmmm d, yyyy;@", 14'855, "Sunday, September 1, 1940");
        row("MMM\\-YY", 14'855, "Sep-40");
        row("m/d/yy h:mm", 14'855.999999, "9/2/40 0:00");
    }

    void showsWhatASpreadsheetShows() {
        QFETCH(QByteArray, code);
        QFETCH(double, number);
        QTEST(QString::fromStdString(NumberFormat(code.constData()).show(number, QDate(1899, 12, 30))), "shown");
    }
};

ORBAT_TEST(NumberFormatTest)
#include "number_format_test.moc"
