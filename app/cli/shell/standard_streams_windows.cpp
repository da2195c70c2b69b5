#include "app/cli/shell/standard_streams.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <array>
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <iostream>
#include <qt_windows.h>

namespace orbat::cli {
namespace {

bool isConsole(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

/// Speaks UTF-16 with the console. Its code page is left alone, as the shell and other programs share it.
class ConsoleBuffer : public std::streambuf {
public:
    explicit ConsoleBuffer(DWORD stream) : m_console(GetStdHandle(stream)) {}

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        const QString text = m_decoder(QByteArrayView(bytes, count));
        DWORD written = 0;
        return WriteConsoleW(m_console, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr) ? count : 0;
    }

    int_type overflow(int_type character) override {
        if (character == traits_type::eof())
            return 0;
        const char byte = traits_type::to_char_type(character);
        return xsputn(&byte, 1) == 1 ? character : traits_type::eof();
    }

    int_type underflow() override {
        constexpr wchar_t endOfInput = 0x1A; // Ctrl+Z
        do {
            std::array<wchar_t, 1024> typed{};
            DWORD count = 0;
            if (!ReadConsoleW(m_console, typed.data(), typed.size(), &count, nullptr) || count == 0 ||
                typed[0] == endOfInput)
                return traits_type::eof();
            m_read = m_encoder(QStringView(typed.data(), count));
        } while (m_read.isEmpty()); // It was half of a surrogate pair.
        setg(m_read.data(), m_read.data(), m_read.data() + m_read.size());
        return traits_type::to_int_type(m_read.front());
    }

private:
    HANDLE m_console;
    QStringDecoder m_decoder{QStringConverter::Utf8};
    QStringEncoder m_encoder{QStringConverter::Utf8};
    QByteArray m_read;
};

void useUtf8(std::ios& stream, std::FILE* file, DWORD handle) {
    if (isConsole(handle))
        stream.rdbuf(new ConsoleBuffer(handle)); // Never deleted, as the standard streams outlive `main`.
    else
        _setmode(_fileno(file), _O_BINARY);
}

} // namespace

void useUtf8Streams() {
    useUtf8(std::cin, stdin, STD_INPUT_HANDLE);
    useUtf8(std::cout, stdout, STD_OUTPUT_HANDLE);
    useUtf8(std::cerr, stderr, STD_ERROR_HANDLE);
}

bool errorStreamIsTerminal() {
    return isConsole(STD_ERROR_HANDLE);
}

} // namespace orbat::cli
