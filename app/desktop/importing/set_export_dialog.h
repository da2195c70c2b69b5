#pragma once

#include <QDialog>

class QButtonGroup;
class QCheckBox;

namespace orbat {

class FieldTicks;
struct Desk;

/// Asks for a format and a file, and writes a set to it. It deletes itself when closed.
class SetExportDialog : public QDialog {
    Q_OBJECT

public:
    SetExportDialog(Desk& desk, std::string setId, QWidget* parent);

private:
    void chooseFile();
    void write(const QString& path);

    Desk& m_desk;
    std::string m_setId;
    QButtonGroup* m_formats;
    QCheckBox* m_transcriptions;
    FieldTicks* m_fields;
};

} // namespace orbat
