#pragma once

#include "core/text/problem.h"

#include <QString>

#include <cstdint>
#include <functional>
#include <string_view>

namespace orbat {

class ZipReader;

/// An element that has just opened. Names are without their namespace prefix.
struct XmlTag {
    std::string_view name;
    const char** attributes; // Names and values in turn, then null.

    /// Empty if it is absent. A name with a prefix finds only the attribute with that prefix.
    [[nodiscard]] std::string_view operator[](std::string_view attribute) const;
    /// 0 if it is absent.
    [[nodiscard]] std::int64_t number(std::string_view attribute) const;
    [[nodiscard]] bool flag(std::string_view attribute) const;
};

struct XmlVisitor {
    /// Returns whether to go inside. If not, nothing more is heard of the element.
    std::function<bool(const XmlTag&)> opens{};
    /// May come in pieces.
    std::function<void(std::string_view)> text{};
    /// A failure ends the walk.
    std::function<Result<>(std::string_view name)> closes{};
};

/// Walks the XML files inside an xlsx or ods, within the limits. It uses expat, which is three times as fast as
/// `XmlReader`: a sheet of 100,000 cards is over 100 MB of XML.
class WorkbookParts {
public:
    WorkbookParts(ZipReader& zip, std::string fileName, std::int64_t mostBytes)
        : m_zip(zip), m_fileName(std::move(fileName)), m_mostBytes(mostBytes) {}

    [[nodiscard]] const std::string& fileName() const { return m_fileName; }
    [[nodiscard]] bool contains(const QString& part) const;
    Result<> walk(const QString& part, std::int64_t mostBytes, const XmlVisitor& visitor);
    /// For the small parts that describe a workbook. One that is absent counts as empty.
    Result<> walkIfPresent(const QString& part, const XmlVisitor& visitor);

private:
    ZipReader& m_zip;
    std::string m_fileName;
    std::int64_t m_mostBytes;
    std::int64_t m_bytes = 0;
    int m_elements = 0;
};

} // namespace orbat
