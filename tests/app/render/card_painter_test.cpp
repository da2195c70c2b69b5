#include "app/render/card_painter.h"
#include "app/render/symbols.h"
#include "app/render/themes.h"
#include "tests/support/face_samples.h"
#include "tests/support/test.h"

#include <QPainter>

namespace orbat {

class CardPainterTest : public QObject {
    Q_OBJECT

    static FaceReport paint(CardPainter& cards, const Card& card, QImage* into = nullptr, int bleed = 0) {
        QImage image(QSize(126, 176).grownBy({bleed, bleed, bleed, bleed}), QImage::Format_RGB32);
        image.fill(Qt::magenta);
        QPainter painter(&image);
        FaceReport report =
            cards.paintFace(painter, QRectF(bleed, bleed, 126, 176), card, {static_cast<double>(bleed), false});
        painter.end();
        if (into)
            *into = image;
        return report;
    }

private Q_SLOTS:
    void noBuiltInCardIsClippedInAnyTheme() {
        CardPainter cards(test::starterCatalogue());
        QVERIFY(cards.catalogue().size() >= 150);
        for (const std::string_view theme : builtInThemeIds) {
            VERIFY_OK(cards.overrideTheme(std::string(theme)));
            for (const CatalogueCardPtr& entry : cards.catalogue().cards()) {
                const FaceReport report = paint(cards, entry->card);
                QVERIFY2(!report.textClipped && report.problems.empty(), entry->card.name.c_str());
            }
        }
    }

    void builtInCardsNameSilhouettesThatExist() {
        for (const CatalogueCardPtr& entry : test::starterCatalogue()->cards()) {
            const std::string& name = entry->card.silhouette;
            QVERIFY2(name.empty() || silhouetteOf(entry->card).toStdString() == name, name.c_str());
        }
    }

    void everyWordHasASymbolThatDrawsSomething() {
        QStringList wanted;
        const auto add = [&](auto values) {
            for (const auto value : values)
                wanted << symbolOf(value);
        };
        add(allOf<Kind>());
        add(allOf<UnitClass>());
        add(allOf<Range>());
        add(allOf<Token>());
        add(allOf<Phase>());
        add(allOf<Resource>());
        for (const std::string_view faction : builtInFactions)
            wanted << factionSymbol(faction);
        QList<QImage> seen{symbolImage("nothing", {32, 32}, Qt::black)};
        for (const QString& name : wanted) {
            const QImage image = symbolImage(name, {32, 32}, Qt::black);
            QVERIFY2(!seen.contains(image), qPrintable(name));
            seen << image;
        }
    }

    void everyFieldShowsOnTheFace() {
        CardPainter cards;
        const Card plain = test::unitNamed("Rifles");
        const std::vector<std::function<void(Card&)>> changes{
            [](Card& card) { card.name = "Guards"; },
            [](Card& card) { card.cost.factory = 7; },
            [](Card& card) { card.cost.supply = 1; },
            [](Card& card) { card.tech = 1; },
            [](Card& card) { card.armor = 4; },
            [](Card& card) { card.faction = "allies"; },
            [](Card& card) { card.types.push_back(UnitType::Tank); },
            [](Card& card) { card.traits = {"frail"}; },
            [](Card& card) { card.attacks[0].range = Range::Battle; },
            [](Card& card) { card.attacks[0].token = Token::Kill; },
            [](Card& card) { card.attacks[0].piercing = 3; },
            [](Card& card) { card.attacks[0].count = 2; },
            [](Card& card) { card.attacks[0].inverse = true; },
            [](Card& card) { card.attacks[0].targets = {UnitClass::Air}; },
            [](Card& card) { card.effects = {Effect{}}; },
            [](Card& card) { card.text = "Note"; },
            [](Card& card) { card.flavor = "Mud"; },
            [](Card& card) { card.silhouette = "cavalry"; }};
        QList<QImage> seen{cards.faceImage(plain, {126, 176})};
        for (const auto& change : changes) {
            Card changed = plain;
            change(changed);
            const QImage face = cards.faceImage(changed, {126, 176});
            QVERIFY2(!seen.contains(face), qPrintable(QString::number(seen.size())));
            seen << face;
        }
    }

    void longTextFitsAndEndlessTextIsReported() {
        CardPainter cards;
        Card card = test::unitNamed("1st Independent Parachute Brigade of the Polish Armed Forces in the West");
        card.traits = {"frail", "anti-air", "artillery", "rapid-reserves", "free-supply", "unreliable", "untrained"};
        card.text = QString("Hold the bridge until relieved. ").repeated(14).toStdString();
        QVERIFY(!paint(cards, card).textClipped);
        card.text = QString("Hold the bridge until relieved. ").repeated(4000).toStdString();
        QVERIFY(paint(cards, card).textClipped);
    }

    void aJapaneseNameIsNoHeavierAtGallerySizeThanInPrint() {
        CardPainter cards;
        const auto brightness = [&](int width) {
            const QImage face = cards.faceImage(test::unitNamed("九七式中戦車"), {width, cardHeightFor(width)});
            const QImage name = face.copy(QRectF(width * 0.24, width * 0.05, width * 0.6, width * 0.11).toRect());
            return qGray(name.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
        };
        QVERIFY(std::abs(brightness(126) - brightness(1260)) < 12);
    }

    void aFaceGetsItsBleedFromItsEdges() {
        CardPainter cards({}, [](const std::string&) { return test::twoTonePicture({252, 352}); });
        Card draft = unknownCard("Scan");
        draft.face = "scan";
        QImage image;
        QCOMPARE(paint(cards, draft, &image, 10).picturePixelsAcross, 252.0);
        QCOMPARE(image.pixelColor(0, 0), QColor(Qt::red));
        QCOMPARE(image.pixelColor(70, 195), QColor(Qt::red));
        QCOMPARE(image.pixelColor(76, 0), QColor(Qt::blue));
        QCOMPARE(image.pixelColor(145, 195), QColor(Qt::blue));
    }

    void anUnreadablePictureIsReportedAndTheCardStillShows() {
        CardPainter cards({}, [](const std::string& key) { return QByteArray(key == "junk" ? "\x89PNG junk" : ""); });
        Card card = test::unitNamed("Rifles");
        const QImage withoutArt = cards.faceImage(card, {126, 176});
        card.art = "junk";
        QCOMPARE(describe(paint(cards, card).problems).english(), "The picture is damaged.");
        QCOMPARE(cards.faceImage(card, {126, 176}), withoutArt);
        card.art = "gone";
        QCOMPARE(describe(paint(cards, card).problems).english(), "The picture is missing.");
    }

    void aSetsThemeChangesItsCardsAlone() {
        const CardSet themed{.id = "own", .theme = "frames: {unit: {color: '#00ff00'}}"};
        const CardSet broken{.id = "broken", .theme = "frames: {unit: {color: grene}}"};
        CardPainter cards(std::make_shared<const Catalogue>(std::vector{themed, broken}, std::vector<Card>{}));
        Card card = test::unitNamed("Rifles");
        for (const std::string set : {"own", "other", "broken"}) {
            card.set = set;
            QImage image;
            QCOMPARE(paint(cards, card, &image).problems.size(), set == "broken" ? 1U : 0U);
            QCOMPARE(image.pixelColor(1, 88), set == "own" ? QColor(Qt::green) : frameColor(Kind::Unit));
        }
    }

    void aMissingFontIsReported() {
        CardPainter cards;
        VERIFY_OK(cards.overrideTheme("fonts: {title: No Such Gothic, body: dejavu sans}"));
        QCOMPARE(describe(paint(cards, test::unitNamed("Rifles")).problems).english(),
                 "The font “No Such Gothic” is not installed.");
    }

    void theInkSaverUsesLessThanAThirdOfTheInk() {
        CardPainter cards(test::starterCatalogue());
        const auto ink = [&] {
            double sum = 0;
            for (std::size_t i = 0; i < cards.catalogue().size(); i += 10) {
                const QImage face = cards.faceImage(cards.catalogue().at(i), {126, 176});
                sum += 255 - qGray(face.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
            }
            return sum;
        };
        const double usual = ink();
        VERIFY_OK(cards.overrideTheme("Ink Saver"));
        QVERIFY2(ink() < usual / 3, qPrintable(QString::number(ink() / usual)));
    }
};

ORBAT_TEST(CardPainterTest)

} // namespace orbat

#include "card_painter_test.moc"
