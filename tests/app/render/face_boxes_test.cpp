#include "app/render/card_painter.h"
#include "app/render/face/face_layout.h"
#include "app/render/themes.h"
#include "core/cards/abilities/card_abilities.h"
#include "core/cards/markup.h"
#include "core/cards/wording/rules_text.h"
#include "tests/support/face_samples.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QFontDatabase>

namespace orbat {

class FaceBoxesTest : public QObject {
    Q_OBJECT

    static QImage faceOf(const Card& card, const std::string& theme = {}, const QByteArray& art = {}) {
        CardPainter painter(test::CardSample({card}, theme).catalogue, [art](const std::string&) { return art; });
        std::ignore = painter.faceImage(card, {630, 880}); // Qt shades a large glyph a little otherwise the first time.
        return painter.faceImage(card, {630, 880});
    }

    /// The smallest rectangle outside which two faces are the same.
    static QRect difference(const QImage& one, const QImage& other) {
        QRect differing;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x)
                differing |= one.pixel(x, y) != other.pixel(x, y) ? QRect(x, y, 1, 1) : QRect();
        }
        return differing;
    }

    static std::string withBox(const FaceBox& box) {
        Theme theme = defaultTheme();
        theme.frames[0].boxes.push_back(box);
        return themeDocument(theme);
    }

private Q_SLOTS:
    /// The figures are those of version 1, which worked them out from these two keys.
    void theKeysOfVersionOneMoveTheBoxes() {
        const Theme theme = test::must(resolveTheme("layout: {border: 4}\nframes: {unit: {art-height: 20}}"));
        const FaceLayout layout = layOutFace(test::unitNamed("Ski"), {}, theme, {630, 900});
        QCOMPARE(*layout.areaOf(BoxContent::Panel), QRectF(40, 132, 550, 702));
        QCOMPARE(*layout.areaOf(BoxContent::Art), QRectF(40, 132, 550, 220));
        QCOMPARE(*layout.areaOf(BoxContent::Name), QRectF(164, 40, 360, 80));
        QCOMPARE(*layout.areaOf(BoxContent::Armor), QRectF(470, 292, 108, 108));
        QCOMPARE(*layout.areaOf(BoxContent::Text), QRectF(60, 602, 510, 220));
        QVERIFY(test::must(resolveTheme(themeDocument(theme))) == theme);
    }

    void longTextTakesFromTheArtOnlyIfItLiesBelowIt() {
        Card card = test::unitNamed("Ski");
        card.text = QString("Many words. ").repeated(30).toStdString();
        Theme theme = defaultTheme();
        const FaceLayout flowing = layOutFace(card, {}, theme, designSize);
        QVERIFY(flowing.areaOf(BoxContent::Art)->height() < 300);
        QCOMPARE(flowing.areaOf(BoxContent::Type)->top(), flowing.areaOf(BoxContent::Art)->bottom());
        findBox(theme.frames[0].boxes, BoxContent::Text)->area = {44, 130, 542, 100};
        QCOMPARE(layOutFace(card, {}, theme, designSize).areaOf(BoxContent::Art)->height(), 320);
    }

    void aBoxShowsItsFieldWithinItselfOrNothing() {
        const std::string theme = withBox({.area = {100, 780, 300, 30}, .field = "artist", .label = "Art:"});
        Card card = test::unitNamed("Ski");
        QCOMPARE(difference(faceOf(card), faceOf(card, theme)), QRect());
        card.custom = {{"Artist", "A very long name that has to be squeezed and then cut short"}};
        const QRect drawn = difference(faceOf(card), faceOf(card, theme));
        QVERIFY(!drawn.isEmpty() && QRect(99, 780, 302, 30).contains(drawn));
    }

    void anEmblemMayBeAPng() {
        Theme theme = defaultTheme();
        theme.icons["faction-neutral"] = test::twoTonePicture({200, 200});
        const QImage face = faceOf(test::unitNamed("Ski"), themeDocument(theme));
        QCOMPARE(face.pixelColor(562, 64), QColor(Qt::red));
        QCOMPARE(face.pixelColor(594, 64), QColor(Qt::blue));
    }

    void aFontTravelsInTheTheme() {
        QFile installed("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf");
        if (!installed.open(QIODevice::ReadOnly))
            QSKIP("It needs a font file to rename.");
        QByteArray font = installed.readAll().replace("DejaVu", "Travel");
        font.replace(QByteArray("\0D\0e\0j\0a\0V\0u", 12), QByteArray("\0T\0r\0a\0v\0e\0l", 12));
        QVERIFY(!QFontDatabase::hasFamily("Travel Serif"));
        const Card card = test::unitNamed("Ski");
        const std::string theme =
            "fonts: {body: Travel Serif, files: ['base64:" + font.toBase64().toStdString() + "']}";
        Card worded = card;
        worded.text = "Words";
        QCOMPARE(difference(faceOf(worded, theme), faceOf(worded, "fonts: {body: DejaVu Serif}")), QRect());
        QVERIFY(!difference(faceOf(worded, theme), faceOf(worded)).isEmpty());
        VERIFY_FAILS(resolveTheme("fonts: {files: ['base64:AAAA']}"), "not a TrueType or OpenType font");
    }

    void badBoxesAreRefused() {
        VERIFY_FAILS(resolveTheme("frames: {hq: {boxes: [{show: name, at: [1, 2, 3]}]}}"), "four lengths");
        VERIFY_FAILS(resolveTheme("frames: {hq: {boxes: [{show: nmae, at: [1, 2, 3, 4]}]}}"), "Did you mean “name”?");
        VERIFY_FAILS(
            resolveTheme("frames: {hq: {boxes: [{show: art, at: [1, 2, 3, 4]}, {show: art, at: [1, 2, 3, 4]}]}}"),
            "given twice");
        QVERIFY(!faceOf(test::unitNamed("Ski"),
                        "frames: {unit: {boxes: [{show: text, at: [0, 0, -5, 0]}, {show: art, at: [0, 0, 0, 0]}]}}")
                     .isNull());
    }

    void framingChoosesThePartOfThePicture() {
        Card card = test::unitNamed("Ski");
        card.art = "picture";
        const QByteArray art = test::twoTonePicture({582, 320});
        const auto colours = [&](Framing framing) {
            card.framing = framing;
            const QImage face = faceOf(card, {}, art);
            return face.pixelColor(150, 300).name() + face.pixelColor(480, 300).name();
        };
        QCOMPARE(colours({}), "#ff0000#0000ff");
        QCOMPARE(colours({2, 0, 0.5}), "#ff0000#ff0000");
        QCOMPARE(colours({2, 1, 0.5}), "#0000ff#0000ff");
    }

    void markupIsLittleAndAllElseIsText() {
        QVERIFY(
            (styledRuns("**Pay** 1 {Supply}: *now*") ==
             std::vector<TextRun>{
                 {"Pay", true}, {" 1 "}, {"Supply", false, false, "resource-supply"}, {": "}, {"now", false, true}}));
        for (const char* plain : {"2*3*4", "a * b * c", "*alone", "{nothing} <b>x</b>", "*one\nline*"})
            QCOMPARE(withoutMarkup(plain), plain);

        Card marked = test::unitNamed("Ski");
        marked.ability = "**When this is destroyed,** gain 2{supply}.";
        Card plain = marked;
        plain.ability = "When this is destroyed, gain 2 supply.";
        QVERIFY(!abilitiesOf(plain, {}).empty() && abilitiesOf(marked, {}) == abilitiesOf(plain, {}));
        QCOMPARE(fullText(marked).back().english(), plain.ability);
        QVERIFY(!difference(faceOf(marked), faceOf(plain)).isEmpty());
    }
};

ORBAT_TEST(FaceBoxesTest)

} // namespace orbat

#include "face_boxes_test.moc"
