#include "app/render/print/print_memory.h"
#include "app/render/print/print_output.h"
#include "tests/support/face_samples.h"
#include "tests/support/poppler.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QPainterPath>

namespace orbat {

class CardPicturesTest : public QObject {
    Q_OBJECT

    static constexpr QColor border{20, 90, 40};

    static QByteArray fileOf(const QImage& image, const char* format = "png") {
        QBuffer file;
        image.save(&file, format, 90);
        return file.data();
    }

    /// A yellow card with a green border of 3 mm, on `ground`.
    static QImage cardOn(QColor ground, QSize size, double inset, double radius) {
        QImage image(size, QImage::Format_ARGB32);
        image.fill(ground);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF card = QRectF(image.rect()).adjusted(inset, inset, -inset, -inset);
        QPainterPath outline;
        outline.addRoundedRect(card, radius, radius);
        painter.fillPath(outline, border);
        const double width = std::min(card.width(), card.height()) / 21;
        painter.fillRect(card.adjusted(width, width, -width, -width), Qt::yellow);
        return image;
    }

    static bool near(QColor one, QColor other) {
        return std::max({std::abs(one.red() - other.red()), std::abs(one.green() - other.green()),
                         std::abs(one.blue() - other.blue())}) <= 30;
    }

    /// At 10 pixels to a millimetre.
    QImage painted(const QByteArray& picture, int bleed, std::optional<double> ownBleed = {}) {
        Card card = test::unitNamed("Scan");
        card.face = "scan";
        card.faceBleed = ownBleed;
        CardPainter cards({}, [&](const std::string&) { return picture; });
        return cardImage({630 + 2 * bleed, 880 + 2 * bleed}, false, [&](QPainter& painter, const QRectF&) {
            const FaceReport report =
                cards.paintFace(painter, QRectF(bleed, bleed, 630, 880), card, {static_cast<double>(bleed), false});
            m_warnings = describe(report.problems).english();
        });
    }

    test::Pdf printed(const std::vector<Card>& cards, const QByteArray& picture, const PrintSettings& settings = {}) {
        const test::CardSample sample(cards);
        CardPainter painter({}, [&](const std::string&) { return picture; });
        Progress progress;
        const PrintDocument document =
            test::must(PrintDocument::plan({.cards = sample.deck.main}, settings, sample.catalogue));
        m_warnings = describe(test::must(writePdf(document, m_folder.path("out.pdf"), painter, progress))).english();
        return test::Pdf(m_folder.path("out.pdf"));
    }

    test::ScratchFolder m_folder;
    std::string m_warnings;

private Q_SLOTS:
    void theBorderOfARoundedCardRunsOnIntoTheBleed() {
        for (const QByteArray& picture :
             {fileOf(cardOn(Qt::transparent, {750, 1050}, 0, 36)), fileOf(cardOn(Qt::transparent, {1400, 1000}, 0, 70)),
              fileOf(cardOn(Qt::white, {750, 1050}, 0, 30), "jpg"), fileOf(cardOn(Qt::black, {420, 590}, 0, 20))}) {
            const QImage image = painted(picture, 30);
            for (int i = 0; i < 55 * 55; ++i) {
                const QPoint corner(i % 55, i / 55);
                for (const QPoint at : {corner, image.rect().bottomRight() - corner})
                    QVERIFY2(near(image.pixelColor(at), border), qPrintable(image.pixelColor(at).name()));
            }
        }
    }

    void squareOrnamentsInTheCornersStay() {
        QImage picture = cardOn(Qt::white, {630, 880}, 0, 0);
        for (const QPoint corner : {QPoint(0, 0), QPoint(610, 0), QPoint(0, 860), QPoint(610, 860)})
            QPainter(&picture).fillRect(QRect(corner, QSize(20, 20)), Qt::white);
        QCOMPARE(painted(fileOf(picture), 30).pixelColor(35, 35), QColor(Qt::white));
    }

    void aFaceWithItsOwnBleedPrintsAtFullSize_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<double>("pixels");
        QTest::addColumn<double>("stated");
        QTest::newRow("MakePlayingCards") << QSize(822, 1122) << 36.0 << 0.0;
        QTest::newRow("The Game Crafter, sideways") << QSize(1125, 825) << 37.5 << 0.0;
        QTest::newRow("600 dpi") << QSize(1632, 2220) << 72.0 << 0.0;
        QTest::newRow("stated") << QSize(730, 980) << 50.0 << 5.0;
    }

    void aFaceWithItsOwnBleedPrintsAtFullSize() {
        QFETCH(QSize, size);
        QFETCH(double, pixels);
        QFETCH(double, stated);
        const QByteArray picture = fileOf(cardOn(Qt::magenta, size, pixels, 0));
        for (const int bleed : {0, 20, 80}) {
            const QImage image = painted(picture, bleed, stated > 0 ? std::optional(stated) : std::nullopt);
            QVERIFY(near(image.pixelColor(bleed + 2, bleed + 2), border));
            QVERIFY(near(image.pixelColor(bleed + 627, bleed + 877), border));
            QVERIFY(near(image.pixelColor(bleed + 34, bleed + 34), Qt::yellow));
            QVERIFY(bleed == 0 ||
                    (near(image.pixelColor(bleed - 3, 400), Qt::magenta) && near(image.pixelColor(0, 0), Qt::magenta)));
            QCOMPARE(m_warnings.find("print shop") != std::string::npos, stated == 0);
        }
        QVERIFY(near(painted(picture, 0, 0.0).pixelColor(5, 5), Qt::magenta));
    }

    void aThinStripTakesAboutThePixelsOfACard() {
        Card card = test::unitNamed("Strip");
        card.face = "strip";
        const QStringList image = printed({card}, test::twoTonePicture({16'000, 1})).images().value(0);
        QVERIFY(image[3].toInt() <= 750 && image[4].toInt() <= 1250);
    }

    void picturesHave300DpiUnlessMoreIsAsked() {
        std::vector<Card> cards = test::numberedUnits(2);
        cards[0].art = cards[1].face = "photograph";
        const QByteArray photograph = test::twoTonePicture({2000, 3000});
        for (const PrintSettings& settings : {PrintSettings(), {.card = {100, 140}}, {.pictureDpi = 600}}) {
            const QList<QStringList> images = printed(cards, photograph, settings).images();
            QCOMPARE(images.size(), 2);
            for (const QStringList& image : images) {
                const int least = std::min(image[12].toInt(), image[13].toInt());
                QVERIFY2(least >= settings.pictureDpi && least <= settings.pictureDpi + 2, qPrintable(image.join(' ')));
            }
            QVERIFY2(images[0][4].toInt() < images[0][3].toInt(), "What the art's window hides is in the file.");
        }
    }

    void aPicturesCommentsStayOutOfThePdf() {
        QImage picture = cardOn(Qt::white, {744, 1039}, 0, 0);
        picture.setText("Source", "/home/ada/scan.xcf");
        std::vector<Card> cards = test::numberedUnits(2);
        cards[0].art = cards[1].face = "scan";
        QCOMPARE(printed(cards, fileOf(picture)).images().size(), 2);
        QVERIFY(!m_folder.read("out.pdf").contains("/home/ada"));
        QVERIFY(!m_folder.read("out.pdf").contains(m_folder.path({}).toUtf8()));
    }

    void aPictureCutShortIsNamed() {
        const QByteArray whole = fileOf(cardOn(Qt::white, {750, 1050}, 0, 0), "jpg");
        Card card = test::unitNamed("Scan");
        card.face = "scan";
        printed({card}, whole.left(whole.size() / 2));
        QCOMPARE(m_warnings, "Scan: The picture is cut short. Copy or download it again.");
    }

    void lettersThatNoFontHasAreNamedWithTheirCard() {
        std::vector<Card> cards = test::numberedUnits(4);
        cards[0].text = "Łódź — Катюша,\n九七式\u00A0× soft\u00ADhyphen\ttab \u200D\uFE0F";
        // Unicode has given these no meaning, so no font has them.
        cards[1].name = "Ski \u0378";
        cards[3].flavor = "Mud \U0003FF00 and \u0378";
        printed(cards, {});
        QCOMPARE(m_warnings, "Ski \u0378, Unit 4: No installed font has these letters, so they print as boxes: "
                             "\u0378 \U0003FF00");
    }

    /// The painted face is the judge of whether a card must be printed again.
    void aCardIsPrintedAgainExactlyWhenItsFaceChanges() {
        Card card = test::unitNamed("Scouts");
        card.faction = "north";
        card.traits = {"ski"};
        card.art = "art";
        const CardSet before{.id = "sample",
                             .name = "Sample",
                             .factions = {{"north", "North", {}, "#2060c0"}, {"south", "South"}},
                             .traits = {{"ski", "Ski", "At home in snow."}, {"camel", "Camel"}}};
        const auto catalogueOf = [&](const CardSet& set) {
            return std::make_shared<const Catalogue>(std::vector{set}, std::vector{card});
        };
        const auto faceIn = [&](const CardSet& set) {
            return CardPainter(catalogueOf(set),
                               [](const std::string&) {
                                   return test::twoTonePicture({90, 60});
                               })
                .faceImage(card, {252, 352});
        };
        const test::ScratchLibrary scratch;
        const Pile pile{entryFor(card)};
        FaceLooks first(catalogueOf(before), {});
        VERIFY_OK(
            test::must(PrintRecord::ofSet(scratch.library, "sample")).notePrinted(scratch.library, pile, first, false));
        const PrintRecord record = test::must(PrintRecord::ofSet(scratch.library, "sample"));

        const std::vector<std::pair<bool, std::function<void(CardSet&)>>> changes{
            {true, [](CardSet& set) { set.name = "Winter"; }},
            {true, [](CardSet& set) { set.traits[0].name = "Skis"; }},
            {true, [](CardSet& set) { set.traits[0].reminder = "Never pinned."; }},
            {true, [](CardSet& set) { set.factions[0].name = "Arctic"; }},
            {true, [](CardSet& set) { set.factions[0].color = "#c06020"; }},
            {true, [](CardSet& set) { set.theme = "ink-saver"; }},
            {true, [](CardSet& set) { set.theme = "frames: {unit: {color: '#00ff00'}}"; }},
            {true, [](CardSet& set) { set.theme = "factions: {north: '#00ff00'}"; }},
            {false, [](CardSet& set) { set.description = "Cold."; }},
            {false, [](CardSet& set) { set.traits[1].reminder = "Spits."; }},
            {false, [](CardSet& set) { set.factions[1].color = "#c06020"; }},
            {false,
             [](CardSet& set) { set.theme = "{name: Lime, frames: {hq: {color: '#00ff00'}}, back: {title: X}}"; }}};
        for (const auto& [shows, change] : changes) {
            CardSet set = before;
            change(set);
            FaceLooks looks(catalogueOf(set), {});
            QCOMPARE(faceIn(set) != faceIn(before), shows);
            QCOMPARE(!record.stillToPrint(pile, looks).empty(), shows);
        }
        FaceLooks inkSaver(catalogueOf(before), "ink-saver");
        QCOMPARE(record.stillToPrint(pile, inkSaver), pile);
    }

    void twoProgramsThatPrintAtOnceAreBothRemembered() {
        const test::CardSample sample(test::numberedUnits(2));
        const test::ScratchLibrary scratch;
        const auto record = [&] { return test::must(PrintRecord::ofSet(scratch.library, "sample")); };
        const std::array records{record(), record()};
        FaceLooks looks(sample.catalogue, {});
        for (const int i : {0, 1})
            VERIFY_OK(records[i].notePrinted(scratch.library, {sample.deck.main[i]}, looks, false));
        QVERIFY(record().stillToPrint(sample.deck.main, looks).empty());
    }
};

ORBAT_TEST(CardPicturesTest)

} // namespace orbat

#include "card_pictures_test.moc"
