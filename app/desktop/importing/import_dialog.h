#pragma once

#include "database/importing/import_plan.h"

#include <QDialog>
#include <QPointer>

class QCheckBox;
class QComboBox;
class QListWidget;
class QPushButton;
class QTabWidget;

namespace orbat {

class Banner;
class ClashList;
class ColumnMapper;
class EncodingPicker;
class FindingList;
class Job;
class JobBar;
class MissingCardsList;
class MissingSheetsPane;
struct Desk;

/// Shows what importing a file would do, lets the user mend what stands in the way, and then does it.
/// It deletes itself when closed.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// An empty `setId` leaves the set to the file.
    ImportDialog(Desk& desk, const QString& path, const std::string& setId, QWidget* parent);
    ~ImportDialog() override;

    void accept() override;
    void reject() override;

private:
    struct Preview;

    QLayout* makeTopRow();
    void makeTabs();
    void connectTabs();
    QLayout* makeBottomRow();
    void chooseSet();
    void choosePictureFolder();
    void readFile();
    /// After a choice on one of the tabs, which stays in front.
    void readFileInPlace();
    void showPreview(Preview preview);
    void showTab(int tab, const QString& title, std::size_t count);
    void showSummary(const Preview& preview);
    void showNotes(const Problems& notes, bool fatal);
    void finishImport(Result<ImportOutcome> outcome);

    Desk& m_desk;
    ImportRequest m_request;
    std::shared_ptr<const ImportPlan> m_plan;
    QPointer<Job> m_reading;
    QPointer<Job> m_writing;
    bool m_mayChooseTab = true;

    QComboBox* m_set;
    Banner* m_banner;
    QTabWidget* m_tabs;
    QWidget* m_cardsPage;
    QListWidget* m_decks;
    ColumnMapper* m_columns;
    MissingSheetsPane* m_missing;
    EncodingPicker* m_encoding = nullptr;
    ClashList* m_clashes;
    FindingList* m_problems;
    FindingList* m_readings;
    MissingCardsList* m_missingCards;
    QListWidget* m_notes;
    QCheckBox* m_link;
    QCheckBox* m_keepEdits;
    QCheckBox* m_textAsAbility;
    JobBar* m_jobBar;
    QPushButton* m_import;
};

} // namespace orbat
