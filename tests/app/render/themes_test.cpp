#include "app/render/card_painter.h"
#include "app/render/themes.h"
#include "tests/support/face_samples.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

namespace orbat {

class ThemesTest : public QObject {
    Q_OBJECT

    static QByteArray drawing(const QByteArray& content) {
        return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 9 9'>" +
               content + "</svg>";
    }

private Q_SLOTS:
    void builtInThemesSurviveBeingWrittenOut() {
        for (const std::string_view id : builtInThemeIds) {
            const Theme theme = test::must(resolveTheme(std::string(id)));
            QVERIFY(test::must(resolveTheme(themeDocument(theme))) == theme);
        }
    }

    void aPackedThemeNeedsItsFilesNoMore() {
        std::string packed;
        {
            const test::ScratchFolder folder;
            folder.write("shield.svg", drawing("<rect width='9' height='9' fill='#00ffff'/>"));
            folder.write("mech.svg", drawing("<rect width='9' height='9' fill='#ff00ff'/>"));
            folder.write("back.png", test::twoTonePicture({63, 88}));
            packed = test::must(packTheme(folder.write(
                "own.yaml", "name: Own\nbased-on: Ink Saver\nfonts: {title: DejaVu Serif}\nicons: {Armor: shield.svg}\n"
                            "silhouettes: {mech: mech.svg}\nback: {picture: back.png}\n")));
        }
        Card card = test::unitNamed("Walker");
        card.silhouette = "mech";
        CardPainter cards(test::CardSample({card}, packed).catalogue);
        QCOMPARE(cards.themeOf("sample").titleFont, "DejaVu Serif");
        QVERIFY(cards.themeOf("sample").outlines);
        const QImage face = cards.faceImage(card, {630, 880});
        QCOMPARE(face.pixelColor(315, 280), QColor(Qt::magenta));
        QCOMPARE(face.pixelColor(495, 400), QColor(Qt::cyan));
        QCOMPARE(cards.backImage("sample", {63, 88}).pixelColor(10, 40), QColor(Qt::red));
    }

    void mistakesAreNamedWithTheirLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* text, const char* words) { QTest::newRow(text) << QByteArray(text) << words; };
        row("colours: {ink: '#000000'}", "colors");
        row("based-on: inksaver", "ink-saver");
        row("frames: {unit: {corners: rund}}", "round");
        row("layout: {border: 40}", "40");
        row("icons: {token-pinn: ok.svg}", "token-pin");
        row("icons: {armor: gone.svg}", "gone.svg");
        row("icons: {armor: ../ok.svg}", "not in the theme's folder");
        row("icons: {armor: junk.png}", "not a PNG");
        row("icons: {armor: cut.svg}", "not valid XML");
        row("icons: {armor: link.svg}", "“image” links to something");
        row("back: {picture: junk.png}", "not a PNG");
    }

    void mistakesAreNamedWithTheirLine() {
        QFETCH(QByteArray, text);
        QFETCH(QString, words);
        const test::ScratchFolder folder;
        folder.write("ok.svg", drawing({}));
        folder.write("cut.svg", drawing("<g>"));
        folder.write("link.svg", drawing("<image xlink:href='junk.png'/>"));
        folder.write("junk.png", "junk");
        const Result<std::string> packed = packTheme(folder.write("own.yaml", "name: Own\n" + text));
        VERIFY_FAILS(packed, words.toStdString());
        VERIFY_FAILS(packed, "own.yaml, line 2");
    }
};

ORBAT_TEST(ThemesTest)

} // namespace orbat

#include "themes_test.moc"
