#pragma once

#include "app/render/tabletop/tabletop_export.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSettings;
class QSpinBox;

namespace orbat {

/// A form with a folder to write to. It deletes itself when closed.
class FolderExportDialog : public QDialog {
    Q_OBJECT

public:
    [[nodiscard]] QString folder() const;

protected:
    FolderExportDialog(const QString& title, const QString& folder, QWidget* parent);

    QFormLayout* m_form;
    QLineEdit* m_folder;
};

class PngExportDialog : public FolderExportDialog {
    Q_OBJECT

public:
    /// The card's size, bleed and corners are those of `settings`, unless a print shop is chosen.
    PngExportDialog(const PrintSettings& settings, const QString& folder, QWidget* parent);

    [[nodiscard]] PngShape shape() const;
    [[nodiscard]] bool withBack() const;

private:
    PrintSettings m_settings;
    QComboBox* m_shop;
    QSpinBox* m_dpi;
    QCheckBox* m_back;
};

class TabletopExportDialog : public FolderExportDialog {
    Q_OBJECT

public:
    /// Offers the game's own folder for saved objects if the game is installed, and else `otherFolder`.
    TabletopExportDialog(QSettings& settings, QString fileName, const QString& otherFolder, QWidget* parent);

    [[nodiscard]] QString path() const;
    [[nodiscard]] TabletopOptions options() const;
    void accept() override;

private:
    QSettings& m_settings;
    QString m_fileName;
    QLineEdit* m_baseUrl;
};

} // namespace orbat
