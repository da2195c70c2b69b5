#pragma once

#include "app/render/print/print_settings.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace orbat {

/// A field for each of the settings.
class PrintSettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit PrintSettingsForm(QWidget* parent = nullptr);

    [[nodiscard]] const PrintSettings& settings() const { return m_settings; }
    void setSettings(const PrintSettings& settings);

Q_SIGNALS:
    void changed();
    void calibrationWanted();

private:
    void addSize(const char* name, const QString& label, QSizeF& size, std::span<const NamedSize> known,
                 QStringList names, Span sides);
    QWidget* lengthField(const char* name, const QString& label, double& length, Span span);
    template <class Enum>
    QComboBox* addChoice(const char* name, const QString& label, Enum& choice, const QStringList& names);
    void addSwitch(const QString& name, const QString& label, const std::function<bool()>& isOn,
                   const std::function<void(bool)>& set);
    void addBacks();
    void addResolution();
    void addSwitches();

    PrintSettings m_settings;
    QFormLayout* m_form;
    std::vector<std::function<void()>> m_showers; // Each shows a setting in its field.
};

} // namespace orbat
