#pragma once

#include "database/importing/import_plan.h"

#include <QTemporaryDir>
#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace orbat {

struct Desk;

/// The sheets of a save that are not on this computer, and the two ways to get them.
class MissingSheetsPane : public QWidget {
    Q_OBJECT

public:
    explicit MissingSheetsPane(Desk& desk, QWidget* parent = nullptr);

    void setSheets(const std::vector<MissingSheet>& sheets);

Q_SIGNALS:
    /// Fetched files last as long as this pane.
    void found(const orbat::LocatedSheets& sheets);

private:
    void locate();
    void fetch();
    void download(const QStringList& urls, const FetchOptions& options);
    void takeDownloads(const FetchedSheets& fetched, QStringList urls, FetchOptions options);

    Desk& m_desk;
    QStringList m_urls;
    QTreeWidget* m_list;
    QPushButton* m_fetch;
    std::shared_ptr<QTemporaryDir> m_downloads;
};

} // namespace orbat
