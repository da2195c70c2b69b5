#include "database/formats/io/xml_reader.h"

#include "core/text/folding.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"

namespace orbat {

XmlReader::XmlReader(std::string_view text, std::string fileName)
    : m_xml(QString::fromUtf8(trimmed(text).data(), std::ssize(trimmed(text)))), m_fileName(std::move(fileName)) {}

XmlReader::XmlReader(QIODevice& device, std::string fileName) : m_xml(&device), m_fileName(std::move(fileName)) {}

bool XmlReader::next() {
    if (finished())
        return false;
    switch (m_xml.readNext()) {
    case QXmlStreamReader::StartElement:
        m_tooDeep = ++m_depth > limits::nesting;
        if (m_tooDeep)
            m_xml.raiseError();
        break;
    case QXmlStreamReader::EndElement:
        --m_depth;
        break;
    case QXmlStreamReader::DTD:
        m_hasEntities = !m_xml.entityDeclarations().isEmpty();
        if (m_hasEntities)
            m_xml.raiseError();
        break;
    default:
        break;
    }
    return !finished();
}

/// Not `atEnd`, which waits for more from a device that has failed.
bool XmlReader::finished() const {
    return m_xml.hasError() || m_xml.isEndDocument();
}

bool XmlReader::nextInside(int parentDepth) {
    while (m_depth >= parentDepth && next()) {
        if (m_xml.isStartElement())
            return true;
    }
    return false;
}

QString XmlReader::takeText() {
    QString text;
    for (const int opened = m_depth; m_depth >= opened && next();) {
        if (m_xml.isCharacters())
            text += m_xml.text();
    }
    return text;
}

bool XmlReader::at(QStringView name) const {
    const QStringView present = m_xml.name();
    return m_xml.isStartElement() && present.size() == name.size() && present.compare(name, Qt::CaseInsensitive) == 0;
}

QString XmlReader::attribute(QStringView name) const {
    const QXmlStreamAttributes attributes = m_xml.attributes();
    for (const QXmlStreamAttribute& candidate : attributes) {
        if (candidate.name().compare(name, Qt::CaseInsensitive) == 0)
            return candidate.value().toString();
    }
    return {};
}

Location XmlReader::where() const {
    return {m_fileName, static_cast<int>(m_xml.lineNumber())};
}

Result<> XmlReader::status() const {
    if (m_tooDeep)
        return tooDeep(where());
    if (m_hasEntities)
        return declaresEntities(where());
    if (m_xml.hasError())
        return notWellFormed(where(), "XML", m_xml.errorString().toStdString());
    return {};
}

QString xmlText(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8)).removeIf([](QChar character) {
        return (character < u' ' && character != u'\n' && character != u'\t') || character >= QChar(0xFFFE);
    });
}

} // namespace orbat
