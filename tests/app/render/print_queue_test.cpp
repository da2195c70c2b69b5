#include "app/render/print/print_output.h"
#include "tests/support/cups_server.h"
#include "tests/support/face_samples.h"
#include "tests/support/poppler.h"
#include "tests/support/test.h"

namespace orbat {

class PrintQueueTest : public QObject {
    Q_OBJECT

    /// Five sheets. A card on the fourth has art.
    static PrintDocument document(const PrintSettings& settings = {}) {
        std::vector<Card> units = test::numberedUnits(45);
        units[30].art = "art";
        const test::CardSample sample(units);
        return test::must(PrintDocument::plan({"Łódź", sample.deck.main}, settings, sample.catalogue));
    }

    std::unique_ptr<test::CupsServer> m_cups;

private Q_SLOTS:
    void init() {
#ifndef ORBAT_CUPS
        QSKIP("Here Orbat does not print through CUPS.");
#endif
        m_cups = std::make_unique<test::CupsServer>();
    }
    void cleanup() {
        m_cups.reset();
    }

    void aJobHasEveryPageUnscaledOnItsPaperAndSides() {
        CardPainter cards;
        Progress progress;
        VERIFY_OK(sendToPrinter(document({.paper = paperSizes[1].size, .backs = Backs::ShortEdge}), "default", cards,
                                progress));
        QCOMPARE(m_cups->jobs(), 1);
        const test::Pdf pdf(m_cups->lastDocument());
        QCOMPARE(pdf.pages(), 10);
        QCOMPARE(pdf.points(), QSize(612, 792));
        for (const char* word : {"Łódź", "Letter", "two-sided-short-edge", "print-scaling"})
            QTRY_VERIFY2(m_cups->lastTicket().contains(word), word);
    }

    void cancellingSendsNoJob() {
        Progress progress;
        std::int64_t pagesPainted = 0;
        CardPainter cards({}, [&](const std::string&) {
            pagesPainted = progress.done();
            progress.cancel();
            return QByteArray();
        });
        VERIFY_FAILS(sendToPrinter(document(), "paper", cards, progress), "Cancelled");
        QVERIFY(pagesPainted > 0);
        QCOMPARE(m_cups->jobs(), 0);
    }

    void aRejectedJobIsAnErrorWithTheQueuesReason() {
        m_cups->acceptJobs(false);
        CardPainter cards;
        Progress progress;
        VERIFY_FAILS(sendToPrinter(document(), "paper", cards, progress), "“paper” did not take the job: ");
        QCOMPARE(m_cups->jobs(), 0);
    }
};

ORBAT_TEST(PrintQueueTest)

} // namespace orbat

#include "print_queue_test.moc"
