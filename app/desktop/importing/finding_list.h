#pragma once

#include "database/formats/sets/findings.h"

#include <QScrollArea>

class QGridLayout;

namespace orbat {

/// A file's problems or readings, one row for each cause, with the fix that applies to all its cells.
class FindingList : public QScrollArea {
    Q_OBJECT

public:
    /// Shows either the problems or the readings.
    FindingList(bool problems, const QString& explanation, QWidget* parent = nullptr);

    /// Returns how many of them are of its sort.
    int setFindings(const std::vector<Finding>& findings);

Q_SIGNALS:
    void chosen(const std::string& key, const std::string& fix);

private:
    void addRow(QGridLayout& grid, const Finding& finding);
    QWidget* makeFixes(const Finding& finding);

    bool m_problems;
    QString m_explanation;
};

} // namespace orbat
