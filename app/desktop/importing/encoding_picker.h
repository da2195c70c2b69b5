#pragma once

#include <QPointer>
#include <QWidget>

#include <functional>
#include <string>

class QListWidget;
class QPlainTextEdit;

namespace orbat {

class Job;

/// A list of encodings beside a file's text as the selected one reads it.
class EncodingPicker : public QWidget {
    Q_OBJECT

public:
    /// `encoding` is selected at first; empty for none. The file is not read until the picker is shown.
    EncodingPicker(QString path, const std::string& encoding, QWidget* parent = nullptr);

    [[nodiscard]] std::string encoding() const;

Q_SIGNALS:
    void chosen();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void updatePreview();

    QString m_path;
    QListWidget* m_encodings;
    QPlainTextEdit* m_text;
    QPointer<Job> m_reading;
};

/// Opens a dialog with a picker and returns at once. `chosen` is called unless the dialog is cancelled.
void askForEncoding(QWidget* parent, const QString& path, const std::function<void(const std::string&)>& chosen);

} // namespace orbat
