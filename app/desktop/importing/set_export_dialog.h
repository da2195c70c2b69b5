#pragma once

#include "database/formats/sets/set_export.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;

namespace orbat {

class FieldTicks;
struct Desk;

/// Tells the user how writing a set went. The dialog closes, unless that failed.
void finishExport(QDialog& dialog, Desk& desk, const QString& path, const Result<SetExported>& exported,
                  const QString& warningsTitle);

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
