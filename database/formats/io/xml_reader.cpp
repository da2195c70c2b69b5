#include "database/formats/io/xml_reader.h"

#include "core/text/folding.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"

namespace orbat {
namespace {

/// No "<" can stand inside a tag, so a tag has at most as many attributes as there are quoted values before the next.
bool hasCrowdedTag(std::string_view text) {
    int values = 0;
    char before = 0;
    for (const char character : text) {
        if (character == '<')
            values = 0;
        else if (before == '=' && (character == '"' || character == '\'') && ++values > limits::xmlAttributes)
            return true;
        before = character > ' ' ? character : before;
    }
    return false;
}

} // namespace

XmlReader::XmlReader(std::string_view text, std::string fileName)
    : m_xml(QString::fromUtf8(trimmed(text).data(), std::ssize(trimmed(text)))), m_fileName(std::move(fileName)) {
    if (hasCrowdedTag(text))
        stop(fail({m_fileName},
                  msg("Files", "A tag has more than %1 attributes, which is the limit.").arg(limits::xmlAttributes)));
}

void XmlReader::stop(Result<> why) {
    m_refusal = std::move(why);
    m_xml.raiseError();
}

bool XmlReader::next() {
    if (m_xml.atEnd())
        return false;
    switch (m_xml.readNext()) {
    case QXmlStreamReader::StartElement:
        if (++m_depth > limits::nesting)
            stop(tooDeep(where()));
        break;
    case QXmlStreamReader::EndElement:
        --m_depth;
        break;
    case QXmlStreamReader::DTD:
        if (!m_xml.entityDeclarations().isEmpty() || m_xml.text().contains(u"<!ATTLIST")) // Both of them expand.
            stop(declaresEntities(where()));
        break;
    default:
        break;
    }
    return !m_xml.atEnd();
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
    if (!m_refusal)
        return m_refusal;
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
