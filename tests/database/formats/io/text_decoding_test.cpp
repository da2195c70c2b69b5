#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QStringEncoder>

using namespace orbat;
using test::must;

class TextDecodingTest : public QObject {
    Q_OBJECT

    /// An archive whose one name is not marked as UTF-8, as Explorer writes it.
    static QByteArray zipWithRawName(const QByteArray& name) {
        const QByteArray placeholder(name.size(), 'Q');
        QByteArray bytes = must(zipFiles({{placeholder, "picture"}})).replace(placeholder, name);
        bytes[7] = 0;
        bytes[bytes.indexOf("PK\x01\x02") + 9] = 0;
        return bytes;
    }

private Q_SLOTS:
    void readsUnicodeWhateverIsNamed() {
        const QString text = "Łódź – „Gruß“ 5€ \uFFFD\r\nnext\rlast";
        const std::string expected = "Łódź – „Gruß“ 5€ \uFFFD\nnext\nlast";
        for (const char* named : {"", "1251"}) {
            QCOMPARE(must(decodeText(text.toStdString(), "f", named)), expected);
            for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE,
                                        QStringConverter::Utf32LE}) {
                const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
                QCOMPARE(must(decodeText(viewOf(bytes), "f", named)), expected);
            }
        }
    }

    void namesTheFirstLineThatIsNotUnicode() {
        VERIFY_FAILS(decodeText("Łódź \uFFFD\r\n\rJ\xE4ger\n\xE4", "f.csv"), "f.csv, line 3: This text is not UTF-8");
        VERIFY_FAILS(decodeText("a\ncut \xC5", "f"), "line 2");
        VERIFY_FAILS(decodeText("\xEF\xBB\xBFone\nJ\xE4ger", "f", "1252"), "line 2: The file begins as Unicode");
        VERIFY_FAILS(decodeText(std::string_view("\xFF\xFEx\0\n\0y", 7), "f"), "line 2");
        VERIFY_FAILS(decodeText(std::string_view("a\0b\0", 4), "f"), "UTF-16 without a byte order mark");
    }

    void offersOnlyTheWayOnThatTheCallerHas() {
        VERIFY_FAILS(decodeText("J\xE4ger", "f", ""), "--encoding");
        QVERIFY(needsEncoding(decodeText("J\xE4ger", "f", "").error()));
        VERIFY_FAILS(decodeText("J\xE4ger", "f"), "Save it as UTF-8");
        QVERIFY(!needsEncoding(decodeText("J\xE4ger", "f").error()));
    }

    void readsCodePagesByTheirUsualNames() {
        for (const char* name : {"1250", "cp1250", "CP-1250", "windows-1250", "Windows 1250", "win1250"})
            QCOMPARE(must(decodeText("\xA3\xF3\x64\x9F", "f", name)), "Łódź");
        for (const char* name : {"latin2", "Latin-2", "iso-8859-2", "ISO8859_2"})
            QCOMPARE(must(decodeText("\xA3\xF3\x64\xBC", "f", name)), "Łódź");
        for (const char* name : {"macroman", "mac-roman", "Mac Roman", "macintosh"})
            QCOMPARE(must(decodeText("J\x8Ager", "f", name)), "Jäger");
        for (const char* name : {"850", "cp850", "IBM850"})
            QCOMPARE(must(decodeText("J\x84ger", "f", name)), "Jäger");
        QCOMPARE(must(decodeText("\x9D\xA2\x64\xAB", "f", dosCodePageOf("1250"))), "Łódź");
        for (const char* name : {"shift-jis", "Shift_JIS", "sjis", "cp932"})
            QCOMPARE(must(decodeText("\x90\xED\x8E\xD4", "f", name)), "戦車");
        QCOMPARE(must(decodeText("\xD2\xE0\xED\xEA", "f", "1251")), "Танк");
        QCOMPARE(must(decodeText(std::string_view("a\0\x41\x01", 4), "f", "utf-16le")), "aŁ");
        QCOMPARE(must(decodeText(std::string_view("\0a\x01\x41", 4), "f", "utf-16be")), "aŁ");
    }

    void refusesAWrongOrUnknownEncoding() {
        VERIFY_FAILS(decodeText("a\n\x84Gru\xDF\x93", "f", "latin1"),
                     "line 2: This text is not in the encoding “latin1”");
        VERIFY_FAILS(decodeText("J\xE4ger", "f", "utf8"), "not in the encoding");
        for (const char* name : {"klingon", "1299", "-"})
            VERIFY_FAILS(decodeText("plain", "f", name), "no encoding named");
    }

    void offersTheCommonEncodings() {
        const std::vector<NamedEncoding> encodings = commonEncodings();
        QVERIFY(encodings.size() >= 18);
        QCOMPARE(must(decodeText("5\x80", "f", encodings.front().name)), "5€");
    }

    void neverGuessesTheNamesInAZip() {
        const QByteArray bytes = zipWithRawName("art/Sp\x84her.png");
        const Result<ZipReader> refused = ZipReader::open(bytes, "a.zip");
        VERIFY_FAILS(refused, "her.png” in the archive is not UTF-8");
        QVERIFY(needsEncoding(refused.error()));
        for (const char* encoding : {"850", "windows-1252"})
            QCOMPARE(must(must(ZipReader::open(bytes, "a.zip", encoding)).read("art/Späher.png", 99)), "picture");
        QVERIFY(must(ZipReader::open(zipWithRawName("Sp\xE4her.png"), "a.zip", "1252")).contains("Späher.png"));
        QVERIFY(must(ZipReader::open(zipWithRawName("Späher.png"), "a.zip")).contains("Späher.png"));
    }
};

ORBAT_TEST(TextDecodingTest)
#include "text_decoding_test.moc"
