#pragma once

#include "app/render/print/print_memory.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace orbat {

class PrintSettingsForm;

/// Chooses, saves and deletes named settings. It shows the preset that the form's settings equal, if any.
class PrintPresetBar : public QWidget {
    Q_OBJECT

public:
    PrintPresetBar(const Library& library, PrintSettingsForm& form, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload(const QString& preferred = {});
    void showMatch();
    void askForName();

    const Library& m_library;
    PrintSettingsForm& m_form;
    QComboBox* m_names;
    QToolButton* m_delete;
    std::map<std::string, PrintSettings> m_presets;
};

} // namespace orbat
