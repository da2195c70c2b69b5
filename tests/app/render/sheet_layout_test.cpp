#include "app/render/print/print_memory.h"
#include "app/render/print/sheet_layout.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

namespace orbat {

class SheetLayoutTest : public QObject {
    Q_OBJECT

    static PrintSettings randomSettings(QRandomGenerator& random) {
        const auto length = [&](int least, int most) { return random.bounded(least * 2, most * 2 + 1) / 2.0; };
        return {.paper = {length(60, 450), length(60, 450)},
                .orientation = static_cast<Orientation>(random.bounded(3)),
                .card = {length(30, 120), length(30, 120)},
                .margin = length(0, 12),
                .gap = length(0, 6),
                .bleed = length(0, 5),
                .guide = static_cast<CutGuide>(random.bounded(3)),
                .rounded = random.bounded(2) == 1,
                .backs = static_cast<Backs>(random.bounded(4)),
                .offset = {length(-5, 5), length(-5, 5)},
                .extras = {static_cast<Extra>(random.bounded(6)), static_cast<Extra>(random.bounded(6))}};
    }

private Q_SLOTS:
    void cardsKeepTheirSizeStayOnThePaperAndNeverOverlap() {
        QRandomGenerator random(5);
        int laidOut = 0;
        for (int i = 0; i < 400; ++i) {
            const PrintSettings settings = randomSettings(random);
            const Result<SheetLayout> layout = layOutSheet(settings);
            if (!layout)
                continue;
            ++laidOut;
            std::vector<QRectF> cards = layout->fronts;
            if (layout->fold)
                cards.insert(cards.end(), layout->backs.begin(), layout->backs.end());
            const double edge = std::max(settings.margin, settings.bleed) - 0.1;
            const double apart = settings.gap + 2 * settings.bleed - 0.001;
            for (const QRectF& card : cards) {
                QCOMPARE(card.size(), settings.card);
                QVERIFY(QRectF({}, layout->page).contains(card.adjusted(-edge, -edge, edge, edge)));
            }
            const QRectF first = layout->fronts.front().adjusted(-apart, -apart, apart, apart);
            QVERIFY(std::none_of(layout->fronts.begin() + 1, layout->fronts.end(),
                                 [&](const QRectF& other) { return other.intersects(first); }));
            QVERIFY(!layout->fold || std::none_of(layout->backs.begin(), layout->backs.end(), [&](const QRectF& back) {
                return back.intersects(layout->fronts.back());
            }));

            PrintSettings free = settings;
            free.orientation = Orientation::Auto;
            QVERIFY(layOutSheet(free)->fronts.size() >= layout->fronts.size());
        }
        QVERIFY(laidOut > 250);
    }

    void aCardThatDoesNotFitIsRefusedRatherThanScaled() {
        VERIFY_FAILS(layOutSheet({.paper = {70, 95}}), "A card of 63 × 88 mm does not fit on paper of 70 × 95 mm.");
        QCOMPARE(layOutSheet({.paper = {71, 96}})->fronts.size(), 1U);
    }

    void settingsSurviveBeingStored() {
        QRandomGenerator random(6);
        for (int i = 0; i < 100; ++i) {
            const PrintSettings settings = randomSettings(random);
            QVERIFY(decodePrintSettings(encodePrintSettings(settings)) == settings);
        }
        QVERIFY(decodePrintSettings("{\"paper\": \"napkin\", \"bleed\": \"2\"}") == PrintSettings{.bleed = 2});
    }

    void sizesAreReadAsPeopleTypeThem() {
        for (const char* typed :
             {"Poker", "63.5x88.9", "63,5 × 88,9 mm", "2.5x3.5in", "2.5in X 3.5in", "6.35cm*88.9mm"})
            QCOMPARE(parseSize(typed, cardSizes, cardSideSpan).value_or(QSizeF()), QSizeF(63.5, 88.9));
        VERIFY_FAILS(parseSize("leter", paperSizes, paperSideSpan), "letter");
        VERIFY_FAILS(parseSize("2.5x3.5", cardSizes, cardSideSpan), "“2.5” is not a length from 20 to 400 mm.");
        VERIFY_FAILS(parseSize("nanx88", cardSizes, cardSideSpan), "not a length");
    }
};

ORBAT_TEST(SheetLayoutTest)

} // namespace orbat

#include "sheet_layout_test.moc"
