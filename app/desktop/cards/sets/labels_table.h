#pragma once

#include "core/cards/card_set.h"

#include <QWidget>

class QTableWidget;

namespace orbat {

/// The factions or the traits that a set declares.
class LabelsTable : public QWidget {
    Q_OBJECT

public:
    LabelsTable(const QString& title, const QString& addText, QWidget* parent);

    void setLabels(const std::vector<Label>& labels);
    /// Null if none is chosen.
    [[nodiscard]] const Label* current() const;

Q_SIGNALS:
    void edited(const std::vector<orbat::Label>& labels);
    void currentChanged();

private:
    void add(const Label& model);
    void remove();
    void chooseColor();
    void takeCell(int row, int column);

    QTableWidget* m_table;
    QString m_addText;
    std::vector<Label> m_labels;
};

} // namespace orbat
