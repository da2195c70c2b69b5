#pragma once

#include "database/formats/sets/sheet_columns.h"

#include <QScrollArea>

namespace orbat {

/// A spreadsheet's columns, each with a choice of the field that it is read as.
class ColumnMapper : public QScrollArea {
    Q_OBJECT

public:
    explicit ColumnMapper(QWidget* parent = nullptr);

    void setColumns(const std::vector<SheetColumn>& columns);

Q_SIGNALS:
    void mapped(const std::string& heading, orbat::ColumnTarget target);

private:
    void build(const std::vector<SheetColumn>& columns);

    std::vector<std::string> m_headings;
};

} // namespace orbat
