#include "database/formats/io/code_pages.h"

#include <QTextCodec>

#include <qt_windows.h>

namespace orbat {
namespace {

/// One byte is one character.
class DosCodePage : public QTextCodec {
public:
    explicit DosCodePage(UINT number) : m_number(number) {}

    [[nodiscard]] QByteArray name() const override { return "IBM" + QByteArray::number(m_number); }
    [[nodiscard]] int mibEnum() const override { return -static_cast<int>(m_number); }

protected:
    QString convertToUnicode(const char* bytes, int count, ConverterState* /*state*/) const override {
        std::wstring text(static_cast<std::size_t>(count), L'\xFFFD');
        MultiByteToWideChar(m_number, 0, bytes, count, text.data(), count);
        return QString::fromStdWString(text);
    }

    QByteArray convertFromUnicode(const QChar* text, int count, ConverterState* /*state*/) const override {
        QByteArray bytes(count, '?');
        WideCharToMultiByte(m_number, 0, reinterpret_cast<const wchar_t*>(text), count, bytes.data(), count, nullptr,
                            nullptr);
        return bytes;
    }

private:
    UINT m_number;
};

} // namespace

void addWindowsCodePages() {
    for (const UINT number : {437, 737, 775, 852, 855, 857, 860, 861, 862, 863, 865, 869}) {
        if (IsValidCodePage(number))
            new DosCodePage(number); // Qt takes it.
    }
}

} // namespace orbat
