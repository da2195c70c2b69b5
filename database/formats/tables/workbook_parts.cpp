#include "database/formats/tables/workbook_parts.h"

#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"

#include <QIODevice>

#include <expat.h>

#include <charconv>
#include <memory>

namespace orbat {
namespace {

#if XML_MAJOR_VERSION > 2 || XML_MINOR_VERSION >= 9
const auto currentLine = XML_GetCurrentLineNumber64;
const auto currentByte = XML_GetCurrentByteIndex64;
#else
const auto currentLine = XML_GetCurrentLineNumber;
const auto currentByte = XML_GetCurrentByteIndex;
#endif

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.rfind(':') + 1);
}

class PartWalk {
public:
    PartWalk(const XmlVisitor& visitor, std::string fileName, int& elements)
        : m_visitor(visitor), m_fileName(std::move(fileName)), m_elements(elements) {
        XML_SetUserData(m_parser.get(), this);
        XML_SetElementHandler(
            m_parser.get(),
            [](void* walk, const char* name, const char** attributes) {
                self(walk).open({withoutPrefix(name), attributes});
            },
            [](void* walk, const char* name) { self(walk).close(withoutPrefix(name)); });
        XML_SetCharacterDataHandler(m_parser.get(), [](void* walk, const char* text, int length) {
            if (self(walk).listening() && self(walk).m_visitor.text)
                self(walk).m_visitor.text({text, static_cast<std::size_t>(length)});
        });
        XML_SetStartDoctypeDeclHandler(m_parser.get(),
                                       [](void* walk, const char*, const char*, const char*, int hasDeclarations) {
                                           if (hasDeclarations != 0)
                                               self(walk).stop(declaresEntities(self(walk).where()));
                                       });
    }

    Result<> run(QIODevice& device) {
        for (std::int64_t fed = 0;;) {
            const QByteArray chunk = device.read(limits::mebibyte / 4);
            if (XML_Parse(m_parser.get(), chunk.data(), static_cast<int>(chunk.size()), chunk.isEmpty()) !=
                XML_STATUS_OK)
                return m_result ? notWellFormed(where(), "XML", XML_ErrorString(XML_GetErrorCode(m_parser.get())))
                                : m_result;
            if (chunk.isEmpty())
                return {};
            // expat scans an unfinished tag again with each chunk.
            if ((fed += chunk.size()) - m_lastTagAt > limits::workbookTagBytes)
                return textTooLong(where(), limits::workbookTagBytes);
        }
    }

private:
    static PartWalk& self(void* walk) { return *static_cast<PartWalk*>(walk); }
    [[nodiscard]] bool listening() const { return m_skippedAt == 0 && m_result; }
    [[nodiscard]] Location where() const { return {m_fileName, static_cast<int>(currentLine(m_parser.get()))}; }

    void stop(Result<> why) {
        m_result = std::move(why);
        XML_StopParser(m_parser.get(), XML_FALSE);
    }

    void open(const XmlTag& tag) {
        m_lastTagAt = currentByte(m_parser.get());
        if (++m_depth > limits::nesting)
            stop(tooDeep(where()));
        else if (++m_elements > limits::workbookElements)
            stop(tooManyElements(m_fileName));
        else if (listening() && !m_visitor.opens(tag))
            m_skippedAt = m_depth;
    }

    void close(std::string_view name) {
        if (listening() && m_visitor.closes) {
            if (Result<> closed = m_visitor.closes(name); !closed)
                stop(std::move(closed));
        }
        if (m_depth-- == m_skippedAt)
            m_skippedAt = 0;
    }

    const XmlVisitor& m_visitor;
    std::string m_fileName;
    int& m_elements; // Of the whole workbook.
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> m_parser{XML_ParserCreate(nullptr), XML_ParserFree};
    Result<> m_result;
    int m_depth = 0;
    int m_skippedAt = 0; // The depth of the element that the visitor declined, if the walk is inside one.
    std::int64_t m_lastTagAt = 0;
};

} // namespace

std::string_view XmlTag::operator[](std::string_view attribute) const {
    for (const char** pair = attributes; *pair != nullptr; pair += 2) {
        const std::string_view written = *pair;
        if (written.ends_with(attribute) &&
            (written.size() == attribute.size() ||
             (written[written.size() - attribute.size() - 1] == ':' && !written.starts_with("xmlns:"))))
            return pair[1];
    }
    return {};
}

std::int64_t XmlTag::number(std::string_view attribute) const {
    const std::string_view text = (*this)[attribute];
    std::int64_t value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

bool XmlTag::flag(std::string_view attribute) const {
    const std::string_view text = (*this)[attribute];
    return text == "1" || text == "true";
}

bool WorkbookParts::contains(const QString& part) const {
    return m_zip.contains(part);
}

Result<> WorkbookParts::walk(const QString& part, std::int64_t mostBytes, const XmlVisitor& visitor) {
    return m_zip.stream(part, mostBytes, [&](QIODevice& device) -> Result<> {
        if ((m_bytes += device.size()) > m_mostBytes)
            return tooLarge({m_fileName}, m_mostBytes);
        return PartWalk(visitor, m_zip.nameOf(part), m_elements).run(device);
    });
}

Result<> WorkbookParts::walkIfPresent(const QString& part, const XmlVisitor& visitor) {
    return contains(part) ? walk(part, limits::documentBytes, visitor) : Result<>();
}

} // namespace orbat
