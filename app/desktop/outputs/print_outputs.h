#pragma once

#include "app/desktop/shell/desk.h"
#include "app/render/images/card_pngs.h"
#include "app/render/print/print_document.h"
#include "database/formats/io/file_format.h"

#include <QObject>

namespace orbat {

/// Each function asks where the output should go and returns. The work then runs in the background, with Cancel.
class PrintOutputs : public QObject {
    Q_OBJECT

public:
    PrintOutputs(Desk& desk, QWidget* parent);

    void savePdf(const PrintDocument& document, std::function<void()> printed);
    void print(const PrintDocument& document, std::function<void()> printed);
    void calibrate(const PrintSettings& settings);

    void savePngs(const PrintJob& job, const PrintSettings& settings);
    void saveDeckPicture(const PrintJob& job, const PrintSettings& settings);
    void saveForTabletop(const PrintJob& job, const PrintSettings& settings);

private:
    using Work = std::function<Result<WrittenFiles>(CardPainter&, Progress&)>;

    [[nodiscard]] QString lastFolder() const;
    void askForFile(const QString& name, Content content, const std::function<void(const QString&)>& chosen);
    void run(const std::string& theme, Work work, std::function<void()> done = {});

    Desk& m_desk;
    QWidget* m_parent;
};

} // namespace orbat
