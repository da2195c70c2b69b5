#include "core/support/try.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/tables/number_format.h"
#include "database/formats/tables/workbook_parts.h"
#include "database/formats/tables/workbook_rows.h"

#include <algorithm>
#include <unordered_map>

namespace orbat {
namespace {

std::int64_t repeatCount(const XmlTag& tag, std::string_view attribute) {
    return std::clamp<std::int64_t>(tag.number(attribute), 1, limits::tableRows);
}

/// What the styles of an ods say about which text is shown.
class OdsStyles {
public:
    struct Style {
        std::string parent{};
        std::optional<bool> struck{};
        bool hidden = false;
    };

    void take(const XmlTag& tag) {
        if (tag.name == "style") {
            m_present = &m_styles[keyOf(tag["family"], tag["name"])];
            m_present->parent = tag["parent-style-name"];
        } else if (const std::string_view line = tag["text-line-through-style"]; m_present && !line.empty()) {
            m_present->struck = line != "none";
            m_strikesAnything = m_strikesAnything || line != "none";
        } else if (m_present && tag.name == "table-properties") {
            m_present->hidden = tag["display"] == "false";
        }
    }

    /// None if neither the style nor its ancestors say.
    [[nodiscard]] std::optional<bool> strikes(std::string_view family, std::string_view name) const {
        constexpr int mostAncestors = 8; // A style could be its own.
        for (int generation = 0; m_strikesAnything && generation <= mostAncestors && !name.empty(); ++generation) {
            const auto found = m_styles.find(keyOf(family, name));
            if (found == m_styles.end())
                break;
            if (found->second.struck)
                return found->second.struck;
            name = found->second.parent;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool hidesSheet(std::string_view name) const {
        const auto found = m_styles.find(keyOf("table", name));
        return found != m_styles.end() && found->second.hidden;
    }

private:
    static std::string keyOf(std::string_view family, std::string_view name) {
        return std::string(name).append(" ").append(family);
    }

    std::unordered_map<std::string, Style> m_styles;
    Style* m_present = nullptr;
    bool m_strikesAnything = false;
};

Result<> checkUnlocked(WorkbookParts& parts) {
    bool locked = parts.contains(QStringLiteral("encrypted-package"));
    const auto take = [&locked](const XmlTag& tag) {
        locked = locked || tag.name == "encryption-data";
        return true;
    };
    ORBAT_CHECK(parts.walkIfPresent(QStringLiteral("META-INF/manifest.xml"), {take}));
    return locked ? lockedByPassword(parts.fileName()) : Result<>();
}

/// An ods stores each cell's look beside its value, so no format needs applying.
class OdsReader {
public:
    explicit OdsReader(WorkbookRows& rows) : m_rows(rows) {}

    Result<> read(WorkbookParts& parts) {
        const XmlVisitor visitor{[this](const XmlTag& tag) { return m_struck.empty() ? open(tag) : openInCell(tag); },
                                 [this](std::string_view text) {
                                     if (m_struck.size() > 1)
                                         m_cell.text.add(text, m_struck.back());
                                 },
                                 [this](std::string_view name) { return close(name); }};
        ORBAT_CHECK(parts.walkIfPresent(QStringLiteral("styles.xml"), visitor));
        return parts.walk(QStringLiteral("content.xml"), limits::workbookBytes, visitor);
    }

private:
    struct Cell {
        std::int64_t copies = 1;
        std::string value{}; // Stands in if no look is stored.
        std::string formula{};
        CellDetail detail{};
        bool isFlag = false;
        bool hasType = false;
        int paragraphs = 0;
        RichText text{};
        std::optional<bool> struck{}; // None if it has no style, and so takes its row's or its column's.
    };

    bool open(const XmlTag& tag) {
        if (tag.name == "table-cell") {
            beginCell(tag);
        } else if (tag.name == "covered-table-cell") {
            m_column += repeatCount(tag, "number-columns-repeated");
            return false;
        } else if (tag.name == "table-row") {
            m_row += m_rowCopies;
            m_rowCopies = repeatCount(tag, "number-rows-repeated");
            m_rowStruck = m_styles.strikes("table-cell", tag["default-cell-style-name"]);
            m_column = 0;
            m_rows.beginRow(m_row, m_rowCopies, tag["visibility"] == "collapse" || tag["visibility"] == "filter");
        } else if (tag.name == "table-column") {
            const auto columns = std::min<std::int64_t>(
                std::ssize(m_struckColumns) + repeatCount(tag, "number-columns-repeated"), limits::tableColumns);
            m_struckColumns.resize(static_cast<std::size_t>(columns),
                                   m_styles.strikes("table-cell", tag["default-cell-style-name"]).value_or(false));
        } else if (tag.name == "table") {
            m_rows.beginSheet(std::string(tag["name"]));
            m_row = 0;
            m_rowCopies = 1;
            m_struckColumns.clear();
            return !m_styles.hidesSheet(tag["style-name"]);
        } else {
            m_styles.take(tag);
        }
        // These may hold tables and text styles that are not the sheets'.
        return tag.name != "shapes" && tag.name != "dde-links" && tag.name != "tracked-changes" &&
               tag.name != "master-styles" && !tag.name.ends_with("-style");
    }

    void beginCell(const XmlTag& tag) {
        m_cell = {repeatCount(tag, "number-columns-repeated")};
        const std::string_view type = tag["value-type"];
        m_cell.hasType = !type.empty();
        m_cell.isFlag = type == "boolean";
        m_cell.formula = tag["formula"];
        if (type == "float" || type == "currency" || type == "percentage") {
            const double number = QByteArrayView(tag["value"]).toDouble();
            m_cell.value = type == "percentage" ? generalNumber(number * 100) + '%' : generalNumber(number);
            m_cell.detail.wholeNumber = type == "percentage" ? std::nullopt : asWholeNumber(number);
        } else if (m_cell.hasType) {
            m_cell.value = tag[std::string(type) + "-value"];
        }
        if (tag["calcext:value-type"] == "error")
            m_cell.detail = {.state = CellState::Error};

        const std::int64_t rows = repeatCount(tag, "number-rows-spanned");
        const std::int64_t columns = repeatCount(tag, "number-columns-spanned");
        if (rows > 1 || columns > 1)
            m_rows.merge({m_row, m_column, m_row + rows - 1, m_column + columns - 1});
        if (const std::string_view style = tag["style-name"]; !style.empty())
            m_cell.struck = m_styles.strikes("table-cell", style).value_or(false);
        m_struck.emplace_back();
    }

    [[nodiscard]] bool inheritsStrike(std::int64_t column) const {
        return m_rowStruck.value_or(column < std::ssize(m_struckColumns) &&
                                    m_struckColumns[static_cast<std::size_t>(column)]);
    }

    bool openInCell(const XmlTag& tag) {
        const bool isParagraph = tag.name == "p" || tag.name == "h";
        // Comments and drawn shapes are written inside the cell that they are fixed to.
        if (m_struck.size() == 1 ? !isParagraph
                                 : tag.name == "annotation" || tag.name == "frame" || tag.name == "ruby-text")
            return false;
        const std::optional<bool> own = m_styles.strikes(isParagraph ? "paragraph" : "text", tag["style-name"]);
        m_struck.push_back(own ? own : m_struck.back());
        if ((isParagraph && m_cell.paragraphs++ > 0) || tag.name == "line-break") {
            m_cell.text.add("\n");
        } else if (tag.name == "tab") {
            m_cell.text.add("\t", m_struck.back());
        } else if (tag.name == "s") {
            static const std::string spaces(limits::cellBytes + 1, ' ');
            m_cell.text.add(std::string_view(spaces).substr(0, static_cast<std::size_t>(repeatCount(tag, "c"))),
                            m_struck.back());
        }
        return true;
    }

    Result<> close(std::string_view name) {
        if (m_struck.empty())
            return name == "table-row" ? m_rows.endRow() : name == "table" ? m_rows.endSheet() : Result<>();
        m_struck.pop_back();
        return m_struck.empty() ? endCell() : Result<>();
    }

    Result<> endCell() {
        if (m_cell.paragraphs == 0 && !m_cell.hasType && !m_cell.formula.empty()) {
            m_cell.detail.state = CellState::Uncalculated;
            m_cell.value = m_cell.formula;
        } else if (!m_cell.formula.empty() && isErrorValue(m_cell.text.shown(false).text())) {
            m_cell.detail = {.state = CellState::Error};
        }
        if (m_cell.paragraphs == 0 || m_cell.isFlag) {
            m_cell.text = {};
            m_cell.text.add(m_cell.value);
        }
        const bool filled = !m_cell.text.empty() || m_cell.detail.wholeNumber;
        for (std::int64_t column = m_column; filled && column < m_column + m_cell.copies; ++column)
            ORBAT_CHECK(
                m_rows.put(column, m_cell.text.shown(m_cell.struck.value_or(inheritsStrike(column))), m_cell.detail));
        m_column += m_cell.copies;
        return {};
    }

    WorkbookRows& m_rows;
    OdsStyles m_styles;
    std::vector<bool> m_struckColumns;
    std::optional<bool> m_rowStruck;
    std::int64_t m_row = 0;
    std::int64_t m_rowCopies = 1;
    std::int64_t m_column = 0;
    Cell m_cell;
    std::vector<std::optional<bool>> m_struck; // For the open cell, then each open element in it. Empty between cells.
};

} // namespace

Result<> readOds(WorkbookParts& parts, WorkbookRows& rows) {
    ORBAT_CHECK(checkUnlocked(parts));
    return OdsReader(rows).read(parts);
}

} // namespace orbat
