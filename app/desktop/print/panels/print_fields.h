#pragma once

#include "app/render/print/print_settings.h"

#include <QComboBox>

class QDoubleSpinBox;

namespace orbat {

/// It takes the width that it is given, however long its choices are.
QComboBox* makeChoiceBox(const char* objectName, const QStringList& choices = {});
/// In millimetres.
QDoubleSpinBox* makeLengthBox(const char* objectName, Span span);
/// Two fields in one row of a form.
QWidget* sideBySide(QWidget* first, QWidget* second);

/// Each set's own theme, the built-in ones, and a theme file, which it asks for and packs.
class ThemeBox : public QComboBox {
    Q_OBJECT

public:
    explicit ThemeBox(QWidget* parent = nullptr);

    /// As a set's `theme`.
    [[nodiscard]] const std::string& theme() const { return m_theme; }
    void setTheme(const std::string& theme);

Q_SIGNALS:
    void themeChosen();

private:
    void take(int index);

    std::string m_theme;
    int m_builtInEnd;
};

} // namespace orbat
