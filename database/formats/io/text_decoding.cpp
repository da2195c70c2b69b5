#include "database/formats/io/text_decoding.h"

#include "core/support/try.h"
#include "database/formats/io/code_pages.h"

#include <QMap>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QTextCodec>

#include <algorithm>
#include <mutex>

namespace orbat {
namespace {

/// Qt knows the registered names. People also type the numbers that Windows shows, and Python's names.
QTextCodec* findCodec(const std::string& typed) {
    static const QRegularExpression noise(QStringLiteral(R"([^a-z0-9]|^(cp|windows|win|ibm|dos|oem)(?=[-_ ]?\d))"));
    static const QMap<QString, QByteArray> registeredNames{
        {"932", "Shift_JIS"},   {"sjis", "Shift_JIS"}, {"936", "GBK"},           {"950", "Big5"},
        {"1200", "UTF-16LE"},   {"1201", "UTF-16BE"},  {"65001", "UTF-8"},       {"utf8sig", "UTF-8"},
        {"10000", "macintosh"}, {"mac", "macintosh"},  {"macroman", "macintosh"}};
#ifdef Q_OS_WIN
    static std::once_flag added;
    std::call_once(added, addWindowsCodePages);
#endif
    const QString bare = QString::fromStdString(typed).toLower().remove(noise);
    if (bare.isEmpty())
        return nullptr;
    for (const QByteArray& name : {registeredNames.value(bare, QByteArray::fromStdString(typed)),
                                   "windows-" + bare.toLatin1(), "IBM" + bare.toLatin1()}) {
        if (QTextCodec* codec = QTextCodec::codecForName(name))
            return codec;
    }
    return nullptr;
}

/// The text in UTF-8, up to the first character that the encoding does not explain.
struct Decoded {
    std::string text{};
    bool whole = true;
};

Decoded fromUtf8(std::string_view bytes) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    while (bytes.starts_with(mark))
        bytes.remove_prefix(mark.size());
    if (QByteArrayView(bytes).isValidUtf8())
        return {std::string(bytes)};
    // Qt replaces what is not valid, so the two differ first at the first fault.
    const std::string repaired = QString::fromUtf8(QByteArrayView(bytes)).toStdString();
    return {std::string(bytes.begin(), std::ranges::mismatch(bytes, repaired).in1), false};
}

Decoded fromMarkedUnicode(std::string_view bytes, QStringConverter::Encoding encoding) {
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    const QString text = decoder(QByteArrayView(bytes));
    return {text.toStdString(), !decoder.hasError() && bytes.size() % 2 == 0 && text.isValidUtf16()};
}

Decoded fromCodePage(std::string_view bytes, const QTextCodec& codec) {
    QTextCodec::ConverterState state;
    const QString text = codec.toUnicode(bytes.data(), static_cast<int>(bytes.size()), &state);
    // A byte that the code page does not define becomes U+FFFD or a control character of this range.
    const auto fault = std::ranges::find_if(text, [](QChar character) {
        return character == QChar::ReplacementCharacter || (character >= u'\x80' && character <= u'\x9F');
    });
    return {text.first(fault - text.begin()).toStdString(), fault == text.end() && state.remainingChars == 0};
}

void unifyLineEnds(std::string& text) {
    if (text.find('\r') == std::string::npos)
        return;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\r') {
            text[kept++] = text[i];
            continue;
        }
        // Writing CR LF through a Windows text stream doubles the CR.
        const std::string_view rest = std::string_view(text).substr(i + 1);
        i += rest.starts_with("\r\n") ? 2 : rest.starts_with('\n') ? 1 : 0;
        text[kept++] = '\n';
    }
    text.resize(kept);
}

} // namespace

Result<std::string> decodeText(std::string_view bytes, const std::string& fileName, const EncodingChoice& encoding) {
    const std::string name = encoding.value_or(std::string());
    ORBAT_CHECK(checkEncoding(name));
    const auto marked = QStringConverter::encodingForData(QByteArrayView(bytes));
    Decoded decoded = marked && marked != QStringConverter::Utf8 ? fromMarkedUnicode(bytes, *marked) : fromUtf8(bytes);
    std::string& text = decoded.text;
    const bool byName = !marked && !name.empty() && (!decoded.whole || text.find('\0') != std::string::npos);
    if (byName)
        decoded = fromCodePage(bytes, *findCodec(name));

    unifyLineEnds(text);
    const std::size_t zero = text.find('\0');
    if (decoded.whole && zero == std::string::npos) {
        if (text.ends_with('\x1A')) // The end-of-file mark of DOS tools.
            text.pop_back();
        return std::move(text);
    }
    const Location where{fileName,
                         1 + static_cast<int>(std::ranges::count(std::string_view(text).substr(0, zero), '\n'))};
    const Message saveAnew = msg("Files", "Save it as UTF-8 text.");
    if (marked)
        return fail(where,
                    msg("Files", "The file begins as Unicode text, but here it is damaged or in another encoding."),
                    saveAnew);
    return fail(where,
                byName ? msg("Files", "This text is not in the encoding “%1”.").arg(name)
                : zero != std::string::npos
                    ? msg("Files", "This is not a text file, or it is UTF-16 without a byte order mark.")
                    : msg("Files", "This text is not UTF-8, and the file does not say what its encoding is."),
                encoding ? encodingRemedy() : saveAnew);
}

Result<> checkEncoding(const std::string& name) {
    if (name.empty() || findCodec(name))
        return {};
    return fail(msg("Files", "There is no encoding named “%1”.").arg(name),
                msg("Files", "Use one such as: %1.")
                    .arg("windows-1252, windows-1250, windows-1251, latin2, macroman, 850, shift-jis, utf-16le"));
}

Message encodingRemedy() {
    return msg("Files", "Choose its encoding in the window or name it with --encoding, such as windows-1252 (Western), "
                        "windows-1250 (Central European) or windows-1251 (Cyrillic); for the names in a zip, 850 or "
                        "866. Or save it as UTF-8.");
}

bool needsEncoding(const Problems& problems) {
    return std::ranges::any_of(problems, [remedy = encodingRemedy().english()](const Problem& problem) {
        return problem.remedy.english() == remedy;
    });
}

std::vector<NamedEncoding> commonEncodings() {
    std::vector<NamedEncoding> encodings{{"windows-1252", msg("Files", "Western European (Windows-1252)")},
                                         {"windows-1250", msg("Files", "Central European (Windows-1250)")},
                                         {"windows-1251", msg("Files", "Cyrillic (Windows-1251)")},
                                         {"windows-1253", msg("Files", "Greek (Windows-1253)")},
                                         {"windows-1254", msg("Files", "Turkish (Windows-1254)")},
                                         {"windows-1257", msg("Files", "Baltic (Windows-1257)")},
                                         {"macroman", msg("Files", "Western European (Mac Roman)")},
                                         {"iso-8859-15", msg("Files", "Western European (ISO 8859-15)")},
                                         {"iso-8859-2", msg("Files", "Central European (ISO 8859-2)")},
                                         {"koi8-r", msg("Files", "Cyrillic (KOI8-R)")},
                                         {"cp850", msg("Files", "Western European (DOS and zip, 850)")},
                                         {"cp852", msg("Files", "Central European (DOS and zip, 852)")},
                                         {"cp866", msg("Files", "Cyrillic (DOS and zip, 866)")},
                                         {"shift-jis", msg("Files", "Japanese (Shift JIS)")},
                                         {"gb18030", msg("Files", "Simplified Chinese (GB 18030)")},
                                         {"big5", msg("Files", "Traditional Chinese (Big5)")},
                                         {"cp949", msg("Files", "Korean (Windows-949)")},
                                         {"utf-16le", msg("Files", "Unicode without a byte order mark (UTF-16LE)")},
                                         {"utf-16be", msg("Files", "Unicode without a byte order mark (UTF-16BE)")}};
    // Qt has fewer code pages where it is built without ICU.
    std::erase_if(encodings, [](const NamedEncoding& encoding) { return !findCodec(encoding.name); });
    return encodings;
}

std::string dosCodePageOf(const std::string& name) {
    static const QMap<QByteArray, std::string> partners{{"windows-1250", "852"}, {"windows-1251", "866"},
                                                        {"windows-1252", "850"}, {"windows-1253", "737"},
                                                        {"windows-1254", "857"}, {"windows-1257", "775"}};
    const QTextCodec* codec = findCodec(name);
    const std::string partner = codec ? partners.value(codec->name()) : std::string();
    return findCodec(partner) ? partner : name;
}

} // namespace orbat
