#pragma once

#include <QDialog>

class QListWidget;

namespace orbat {

class FieldTicks;
struct Desk;

/// Asks which decks and custom fields go with a release, and writes its file. It deletes itself when closed.
class SendReleaseDialog : public QDialog {
    Q_OBJECT

public:
    SendReleaseDialog(Desk& desk, std::string setId, std::string version, QWidget* parent);

private:
    void write(const QString& path);

    Desk& m_desk;
    std::string m_setId;
    std::string m_version;
    QListWidget* m_decks;
    FieldTicks* m_fields;
};

} // namespace orbat
