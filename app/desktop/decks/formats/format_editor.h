#pragma once

#include "app/desktop/shell/desk.h"

#include <QDialog>

class QListWidget;
class QPushButton;

namespace orbat {

class Banner;
class FormatForm;

/// Edits the library's formats. Nothing is written before Save, and then all of it or none.
class FormatEditor : public QDialog {
    Q_OBJECT

public:
    FormatEditor(Desk& desk, const std::string& first, QWidget* parent);

    void accept() override;
    void reject() override;

private:
    QLayout* makeButtons();
    void showRow(int row);
    void keepEdits();
    void addFormat(Format format);
    void removeFormat();
    void importFormat();
    void exportFormat();
    [[nodiscard]] Result<> write() const;

    Desk& m_desk;
    std::vector<Format> m_original;
    std::vector<Format> m_formats; // A new one has no id until it is saved.
    int m_shown = -1;
    QListWidget* m_list;
    FormatForm* m_form;
    Banner* m_fault;
    QPushButton* m_remove = nullptr;
};

} // namespace orbat
