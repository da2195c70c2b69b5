#include "app/desktop/outputs/print_outputs.h"

#include "app/common/text.h"
#include "app/desktop/jobs/job_bar.h"
#include "app/desktop/outputs/export_dialogs.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/render/images/deck_picture.h"
#include "app/render/print/print_output.h"
#include "core/support/try.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/text_file.h"

#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>
#include <QSettings>
#include <QStandardPaths>

namespace orbat {
namespace {

constexpr const char* lastOutputFolderKey = "print/folder";

} // namespace

PrintOutputs::PrintOutputs(Desk& desk, QWidget* parent) : QObject(parent), m_desk(desk), m_parent(parent) {}

QString PrintOutputs::lastFolder() const {
    const QString last = m_desk.settings.value(lastOutputFolderKey).toString();
    for (const QString& folder : {last, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

void PrintOutputs::askForFile(const QString& name, Content content, const std::function<void(const QString&)>& chosen) {
    auto* dialog = new QFileDialog(m_parent, {}, lastFolder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    offerToSave(*dialog, name, formatsOf({content}, Access::Write));
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this, chosen](const QString& path) {
            m_desk.settings.setValue(lastOutputFolderKey, QFileInfo(path).absolutePath());
            chosen(path);
        },
        Qt::QueuedConnection);
    dialog->open();
}

void PrintOutputs::run(const std::string& theme, Work work, std::function<void()> done) {
    using Outcome = std::optional<Result<WrittenFiles>>; // None if it was cancelled.
    Job* job = runJob(
        this,
        [theme, work = std::move(work), catalogue = m_desk.session.catalogue(),
         pictures = m_desk.session.library().pictures().source()](Progress& progress) {
            CardPainter cards(catalogue, pictures);
            Result<WrittenFiles> written = cards.overrideTheme(theme).and_then([&] { return work(cards, progress); });
            return written || !progress.cancelled() ? Outcome(std::move(written)) : std::nullopt;
        },
        [this, done = std::move(done)](const Outcome& outcome) {
            if (!outcome || !succeeded(*outcome, m_parent, tr("The cards were not printed or saved")))
                return;
            const QStringList& paths = (*outcome)->paths;
            m_desk.navigator.tell(paths.isEmpty()
                                      ? tr("Sent to the printer.")
                                      : worded(msgPlural("Printing", "Wrote %n file(s) to %1.")
                                                   .count(paths.size())
                                                   .arg(displayName(QFileInfo(paths.first()).absolutePath()))));
            if (!(*outcome)->warnings.empty())
                showProblems(m_parent, tr("Saved, with warnings"), (*outcome)->warnings);
            if (done)
                done();
        });
    followInDialog(job, m_parent, tr("Painting the cards…"));
}

void PrintOutputs::savePdf(const PrintDocument& document, std::function<void()> printed) {
    askForFile(
        safeFileName(document.title()), Content::Sheets,
        [this, document, printed = std::move(printed)](const QString& path) {
            run(
                {},
                [document, path](CardPainter& cards, Progress& progress) {
                    return writePdf(document, path, cards, progress).map([&](const Problems& /*alreadyInTheBanner*/) {
                        return WrittenFiles{{path}};
                    });
                },
                printed);
        });
}

void PrintOutputs::print(const PrintDocument& document, std::function<void()> printed) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    setUpPrinter(*printer, document);
    auto* dialog = new QPrintDialog(printer.get(), m_parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange);
    // The connection keeps the printer alive for as long as the dialog.
    connect(dialog, qOverload<QPrinter*>(&QPrintDialog::accepted), dialog,
            [this, document, printer, printed = std::move(printed)] {
                const Result<PageChoice> pages = pagesChosenFor(*printer);
                if (!succeeded(pages, m_parent, tr("The cards were not printed or saved")))
                    return;
                run(
                    {},
                    [document, printer, pages = *pages](CardPainter& cards, Progress& progress) {
                        return sendToPrinter(document, *printer, cards, progress, pages)
                            .map([&](const Problems& /*alreadyInTheBanner*/) {
                                return WrittenFiles{printer->outputFileName().isEmpty()
                                                        ? QStringList()
                                                        : QStringList{printer->outputFileName()}};
                            });
                    },
                    pages->takesAllOf(document.pageCount()) ? printed : nullptr);
            });
    dialog->open();
}

void PrintOutputs::calibrate(const PrintSettings& settings) {
    const Result<PrintDocument> sheet = PrintDocument::calibration(settings);
    if (succeeded(sheet, m_parent, tr("The cards were not printed or saved")))
        print(*sheet, {});
}

void PrintOutputs::savePngs(const PrintJob& job, const PrintSettings& settings) {
    auto* dialog = new PngExportDialog(settings, QDir(lastFolder()).filePath(safeFileName(job.title)), m_parent);
    connect(dialog, &QDialog::accepted, this, [this, dialog, pile = job.cards, theme = settings.theme] {
        m_desk.settings.setValue(lastOutputFolderKey, QFileInfo(dialog->folder()).absolutePath());
        run(theme, [pile, folder = dialog->folder(), shape = dialog->shape(),
                    back = dialog->withBack()](CardPainter& cards, Progress& progress) {
            return writeCardPngs(pile, folder, shape, back, cards, progress);
        });
    });
    dialog->open();
}

void PrintOutputs::saveDeckPicture(const PrintJob& job, const PrintSettings& settings) {
    askForFile(safeFileName(job.title), Content::Picture, [this, job, theme = settings.theme](const QString& path) {
        run(theme, [job, path](CardPainter& cards, Progress& progress) {
            return writeDeckPicture(job.title, job.cards, path, cards, progress);
        });
    });
}

void PrintOutputs::saveForTabletop(const PrintJob& job, const PrintSettings& settings) {
    Deck deck = job.deck.value_or(Deck{.name = job.title});
    deck.main = job.cards;
    auto* dialog = new TabletopExportDialog(m_desk.settings, safeFileName(job.title) + ".json", lastFolder(), m_parent);
    connect(dialog, &QDialog::accepted, this, [this, dialog, deck, theme = settings.theme] {
        run(theme,
            [deck, path = dialog->path(), options = dialog->options()](CardPainter& cards,
                                                                       Progress& progress) -> Result<WrittenFiles> {
                ORBAT_CHECK(makeFolder(QFileInfo(path).absolutePath()));
                return writeTabletopDeck(deck, cards, path, options, progress);
            });
    });
    dialog->open();
}

} // namespace orbat
