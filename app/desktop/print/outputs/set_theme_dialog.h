#pragma once

#include "app/desktop/shell/desk.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace orbat {

class ThemeBox;

/// Gives a set a theme, after showing it on some of the set's cards. It deletes itself when closed.
class SetThemeDialog : public QDialog {
    Q_OBJECT

public:
    SetThemeDialog(Desk& desk, const std::string& set, QWidget* parent);

    void accept() override;

private:
    [[nodiscard]] const CardSet* chosenSet() const;
    void showSamples();
    void saveAsFile();

    Desk& m_desk;
    QComboBox* m_set;
    ThemeBox* m_theme;
    QLabel* m_samples;
};

} // namespace orbat
