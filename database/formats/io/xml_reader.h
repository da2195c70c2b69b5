#pragma once

#include "core/text/problem.h"

#include <QXmlStreamReader>

#include <string>

namespace orbat {

/// Walks XML element by element within the limits. Entity declarations are refused, so nothing expands.
class XmlReader {
public:
    /// `text` is decoded already, whatever encoding its declaration names.
    XmlReader(std::string_view text, std::string fileName);

    /// Moves to the next token; false at the end or on an error.
    bool next();
    /// Moves to the next element, at any depth, inside the one that opened at `parentDepth`.
    bool nextInside(int parentDepth);
    /// All the text in the present element, moving to its end.
    QString takeText();

    [[nodiscard]] int depth() const { return m_depth; }
    /// Whether an element of that name, in any letter case and namespace, has just opened.
    [[nodiscard]] bool at(QStringView name) const;
    [[nodiscard]] QString attribute(QStringView name) const;
    [[nodiscard]] const QXmlStreamReader& token() const { return m_xml; }
    [[nodiscard]] Location where() const;
    [[nodiscard]] Result<> status() const;

private:
    void stop(Result<> why);

    QXmlStreamReader m_xml;
    std::string m_fileName;
    int m_depth = 0;
    Result<> m_refusal;
};

/// Without the control characters that XML cannot hold.
QString xmlText(std::string_view utf8);

} // namespace orbat
