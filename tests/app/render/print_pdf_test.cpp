#include "app/common/text.h"
#include "app/render/print/print_output.h"
#include "core/cards/wording/rules_text.h"
#include "tests/support/face_samples.h"
#include "tests/support/poppler.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QDir>
#include <QPrinter>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace orbat {

using Lengths = std::vector<double>;

class PrintPdfTest : public QObject {
    Q_OBJECT

    /// From words such as "paper=letter bleed=3".
    static PrintSettings settingsOf(const QString& options) {
        PrintSettings settings;
        for (const QString& option : options.split(' ', Qt::SkipEmptyParts))
            test::must(setPrintOption(settings, option.section('=', 0, 0), option.section('=', 1)));
        return settings;
    }

    test::Pdf print(const test::CardSample& sample, const QString& options = {}, const PictureSource& pictures = {}) {
        const PrintJob job{sample.deck.name, sample.deck.main, sample.deck, {.name = "Standard"}};
        return write(test::must(PrintDocument::plan(job, settingsOf(options), sample.catalogue)), pictures);
    }

    test::Pdf write(const PrintDocument& document, const PictureSource& pictures = {}) {
        CardPainter cards({}, pictures);
        Progress progress;
        m_warnings = describe(test::must(writePdf(document, m_folder.path("out.pdf"), cards, progress))).english();
        return test::Pdf(m_folder.path("out.pdf"));
    }

    static QByteArray mismatch(const Lengths& measured, const Lengths& wanted) {
        const auto close = [](double one, double other) { return std::abs(one - other) <= 0.1; };
        if (std::equal(measured.begin(), measured.end(), wanted.begin(), wanted.end(), close))
            return {};
        QByteArray text = "measured:";
        for (const double length : measured)
            text += ' ' + QByteArray::number(length);
        return text;
    }

    test::ScratchFolder m_folder;
    std::string m_warnings;

private Q_SLOTS:
    void cardsAreWithinATenthOfAMillimetre_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QSize>("points");
        QTest::addColumn<int>("pages");
        QTest::addColumn<Lengths>("across");
        QTest::addColumn<Lengths>("down");
        QTest::newRow("default") << "" << QSize(595, 842) << 3 << Lengths{10.5, 199.5} << Lengths{16.5, 280.5};
        QTest::newRow("gap") << "gap=2" << QSize(595, 842) << 3 << Lengths{8.5, 71.5, 73.5, 136.5, 138.5, 201.5}
                             << Lengths{14.5, 102.5, 104.5, 192.5, 194.5, 282.5};
        QTest::newRow("poker") << "paper=letter card-size=poker" << QSize(612, 792) << 3 << Lengths{12.7, 203.2}
                               << Lengths{6.35, 273.05};
        QTest::newRow("bleed") << "bleed=3" << QSize(595, 842) << 3 << Lengths{1.5, 208.5} << Lengths{7.5, 289.5};
        QTest::newRow("letter bleed") << "paper=letter bleed=3" << QSize(792, 612) << 3 << Lengths{1.7, 277.7}
                                      << Lengths{13.95, 201.95};
        QTest::newRow("a3") << "paper=a3" << QSize(1191, 842) << 2 << Lengths{21, 399} << Lengths{16.5, 280.5};
        QTest::newRow("legal") << "paper=legal" << QSize(1008, 612) << 2 << Lengths{20.3, 335.3}
                               << Lengths{19.95, 195.95};
        QTest::newRow("custom") << "paper=4x6in card-size=44x67 gap=1" << QSize(288, 432) << 5
                                << Lengths{6.3, 50.3, 51.3, 95.3} << Lengths{8.7, 75.7, 76.7, 143.7};
    }

    void cardsAreWithinATenthOfAMillimetre() {
        QFETCH(QString, options);
        QFETCH(Lengths, across);
        QFETCH(Lengths, down);
        const test::Pdf pdf = print(test::CardSample(test::numberedUnits(20)), options + " cut=none");
        QTEST(pdf.points(), "points");
        QTEST(pdf.pages(), "pages");
        // Both lines run inside the cards' frames.
        QCOMPARE(mismatch(pdf.edges(1, Qt::Horizontal, down[0] + 0.7), across), "");
        QCOMPARE(mismatch(pdf.edges(1, Qt::Vertical, across[0] + 0.7), down), "");
    }

    void backsLieBehindTheirFrontsOnAPartFilledPage_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("cards");
        QTest::addColumn<Lengths>("across");
        QTest::addColumn<Lengths>("down");
        QTest::addColumn<bool>("turned");
        QTest::newRow("long edge") << "flip=long-edge" << 11 << Lengths{73.5, 199.5} << Lengths{16.5, 104.5} << false;
        QTest::newRow("short edge") << "flip=short-edge" << 11 << Lengths{10.5, 136.5} << Lengths{192.5, 280.5} << true;
        QTest::newRow("offset") << "flip=long-edge offset=2,-3.5" << 10 << Lengths{138.45, 201.45} << Lengths{13, 101}
                                << false;
        QTest::newRow("landscape, long") << "flip=long-edge orientation=landscape" << 9 << Lengths{22.5, 85.5}
                                         << Lengths{105, 193} << true;
        QTest::newRow("landscape, short")
            << "flip=short-edge orientation=landscape" << 9 << Lengths{211.5, 274.5} << Lengths{17, 105} << false;
    }

    void backsLieBehindTheirFrontsOnAPartFilledPage() {
        QFETCH(QString, options);
        QFETCH(int, cards);
        QFETCH(Lengths, across);
        QFETCH(Lengths, down);
        const std::string theme =
            "back: {picture: 'base64:" + test::twoTonePicture({63, 88}).toBase64().toStdString() + "'}";
        const test::Pdf pdf = print(test::CardSample(test::numberedUnits(cards), theme), options);
        QCOMPARE(pdf.pages(), 4);
        QCOMPARE(mismatch(pdf.edges(4, Qt::Horizontal, down[0] + 9), across), "");
        QCOMPARE(mismatch(pdf.edges(4, Qt::Vertical, across[0] + 9), down), "");
        const QColor left = pdf.render(4, 1, {across[0] + 9, down[0] + 9, 1, 1}).pixelColor(0, 0);
        QTEST(left.blue() > left.red(), "turned");
        QCOMPARE(pdf.images().size(), cards);
        QCOMPARE(pdf.images().first()[10], pdf.images().last()[10]); // One object, however often it is drawn.
    }

    void foldedBacksMirrorTheirFrontsAboutTheMiddle() {
        const test::Pdf pdf = print(test::CardSample(test::numberedUnits(5)), "flip=fold cut=none");
        QCOMPARE(pdf.pages(), 2);
        Lengths edges = pdf.edges(2, Qt::Horizontal, 17.7);
        std::erase_if(edges, [](double at) { return std::abs(at - 148.5) < 0.3; }); // The fold's line.
        QCOMPARE(mismatch(edges, {12.25, 75.25, 221.75, 284.75}), "");
    }

    void marksPointAtTheCutsAndStopShortOfTheEdge() {
        const test::Pdf pdf = print(test::CardSample(test::numberedUnits(9)), "paper=letter card-size=poker");
        const Lengths marks = pdf.edges(1, Qt::Horizontal, 275);
        QCOMPARE(mismatch(marks, {12.65, 12.75, 76.15, 76.25, 139.65, 139.75, 203.15, 203.25}), "");
        const Lengths along = pdf.edges(1, Qt::Vertical, 12.68);
        QVERIFY(!along.empty() && along.front() >= 2.9 && along.back() <= 279.4 - 2.9);
        QVERIFY(pdf.text().contains("100 % / actual size"));
    }

    void theRulerIsTrue() {
        const Lengths ticks = print(test::CardSample(test::numberedUnits(9))).edges(1, Qt::Horizontal, 9.9);
        QVERIFY(ticks.size() > 10);
        QCOMPARE(mismatch({ticks[10] - ticks[0], ticks[2] - ticks[0]}, {50, 10}), "");
    }

    void textStaysTextInEmbeddedFontsInAnyScript() {
        const std::vector<std::string> names{"Катюша БМ-13", "Łódź Żółć", "九七式中戦車 チハ"};
        const test::Pdf pdf =
            print(test::CardSample({test::unitNamed(names[0]), test::unitNamed(names[1]), test::unitNamed(names[2])}));
        for (const std::string& name : names)
            QVERIFY2(pdf.text().remove(' ').contains(QString::fromStdString(name).remove(' ')), qPrintable(pdf.text()));
        QVERIFY(pdf.fonts().size() >= 2);
        for (const QStringList& font : pdf.fonts())
            QCOMPARE(font[font.size() - 5], "yes");
        QVERIFY(pdf.images().isEmpty());
    }

    void everyWordOfEveryBuiltInCardIsOnThePage() {
        const CataloguePtr& catalogue = test::starterCatalogue();
        const test::Pdf pdf =
            write(test::must(PrintDocument::plan({.cards = pileOfSet(*catalogue, "starter")}, {}, catalogue)));
        QCOMPARE(m_warnings, "");
        QCOMPARE(pdf.pages(), static_cast<int>(catalogue->size() + 8) / 9);
        const QString text = pdf.text();
        for (const CatalogueCardPtr& entry : catalogue->cards()) {
            for (const QString& word : worded(Message::joined(rulesText(entry->card), " "))
                                           .append(' ' + qs(entry->card.name))
                                           .split(QRegularExpression("[ -]")))
                QVERIFY2(text.contains(word), qPrintable(word));
        }
    }

    void eachPictureIsEmbeddedOnceAndSoftOnesAreNamed() {
        std::vector<Card> cards = test::numberedUnits(30);
        cards[0].art = cards[1].art = cards[29].art = "art";
        cards[2].face = cards[28].face = "face";
        const test::Pdf pdf = print(test::CardSample(cards), "bleed=2", [](const std::string& key) {
            return test::twoTonePicture(key == "art" ? QSize(900, 700) : QSize(409, 571));
        });
        QSet<QString> objects;
        for (const QStringList& image : pdf.images())
            objects << image[10];
        QCOMPARE(pdf.images().size(), 5);
        QCOMPARE(objects.size(), 2);
        QCOMPARE(m_warnings, "Unit 3, Unit 29: The picture has less than 200 dpi at this size, and will look soft.");
    }

    void extrasFollowTheCardsOnSheetsOfTheirOwn() {
        const test::Pdf pdf = print(test::CardSample(test::numberedUnits(80)), "extras=all flip=long-edge");
        QCOMPARE(pdf.pages(), 2 * (10 + 4));
        QCOMPARE(pdf.text(19).count("Starts in play"), 7);
        QVERIFY(pdf.text(21).contains("Victory points") && pdf.text(21).contains("Suppression"));
        QCOMPARE(pdf.text(22), "");
        QVERIFY(pdf.text(23).contains("The first to 10 VP wins"));
        QVERIFY2(pdf.text(25).contains("Not legal in Standard") && pdf.text(25).contains("doctrine"),
                 qPrintable(pdf.text(25)));
        QCOMPARE((pdf.text(25) + pdf.text(27)).count(QRegularExpression("Unit \\d")), 80);
    }

    void theCalibrationCrossLiesOnTheZeroOfEachScale() {
        const test::Pdf pdf = write(test::must(PrintDocument::calibration(settingsOf("flip=short-edge offset=3,3"))));
        QCOMPARE(pdf.pages(), 2);
        QCOMPARE(mismatch(pdf.edges(1, Qt::Horizontal, 188), {104.8, 105.1}), "");
        QCOMPARE(mismatch(pdf.edges(2, Qt::Horizontal, 188), {94.9, 95, 99.9, 100, 104.9, 105, 109.9, 110, 114.9, 115}),
                 "");
    }

    void aPrinterGetsThePaperAndOnlyThePagesAskedFor() {
        const test::CardSample sample(test::numberedUnits(20));
        const PrintDocument document = test::must(PrintDocument::plan(
            {.cards = sample.deck.main}, settingsOf("paper=letter bleed=3 cut=none"), sample.catalogue));
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(m_folder.path("printer.pdf"));
        setUpPrinter(printer, document);
        CardPainter cards;
        Progress progress;
        QPainter painter(&printer);
        VERIFY_OK(document.print(printer, painter, {test::must(parsePageRanges("2"))}, cards, progress));
        painter.end();
        const test::Pdf pdf(m_folder.path("printer.pdf"));
        QCOMPARE(pdf.pages(), 1);
        QVERIFY(pdf.text().contains("Unit 9"));
        QCOMPARE(mismatch(pdf.edges(1, Qt::Horizontal, 14.7), {1.7, 277.7}), "");
    }

    void aFullDiskLeavesTheOldFile() {
#ifdef Q_OS_UNIX
        const test::ScratchFolder folder;
        const QString path = folder.write("old.pdf", "old");
        const test::CardSample sample(test::numberedUnits(9));
        const PrintDocument document =
            test::must(PrintDocument::plan({.cards = sample.deck.main}, {}, sample.catalogue));
        CardPainter cards;
        Progress progress;
        VERIFY_OK(writePdf(document, m_folder.path("whole.pdf"), cards, progress));
        const auto wholeSize = static_cast<rlim_t>(m_folder.read("whole.pdf").size());
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, SIG_IGN);
        for (rlim_t room = 0; room + 50 < wholeSize; room += wholeSize / 9) {
            const rlimit tight{room, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            const Result<Problems> written = writePdf(document, path, cards, progress);
            setrlimit(RLIMIT_FSIZE, &usual);
            VERIFY_FAILS(written, "free space");
            QCOMPARE(folder.read("old.pdf").size(), 3);
        }
#else
        QSKIP("It needs a limit on the size of files.");
#endif
    }

    void cancellingLeavesTheOldFile() {
        const test::ScratchFolder folder;
        const QString path = folder.write("old.pdf", "old");
        std::vector<Card> units = test::numberedUnits(30);
        units[12].art = "art";
        const test::CardSample sample(units);
        Progress progress;
        CardPainter cards({}, [&](const std::string&) {
            progress.cancel();
            return QByteArray();
        });
        VERIFY_FAILS(writePdf(test::must(PrintDocument::plan({.cards = sample.deck.main}, {}, sample.catalogue)), path,
                              cards, progress),
                     "Cancelled");
        QCOMPARE(folder.read("old.pdf"), "old");
        QCOMPARE(QDir(folder.path({})).entryList(QDir::Files), QStringList{"old.pdf"});
    }
};

ORBAT_TEST(PrintPdfTest)

} // namespace orbat

#include "print_pdf_test.moc"
