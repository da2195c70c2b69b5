#include "app/desktop/importing/importing.h"

#include "app/common/text.h"
#include "app/desktop/importing/encoding_picker.h"
#include "app/desktop/importing/import_dialog.h"
#include "app/desktop/importing/link_watcher.h"
#include "app/desktop/importing/set_export_dialog.h"
#include "app/desktop/importing/tabletop_picker.h"
#include "app/desktop/importing/whole_catalogue.h"
#include "app/desktop/jobs/job.h"
#include "app/desktop/shell/desk.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/widgets/dialogs.h"
#include "core/support/try.h"
#include "database/formats/decks/deck_file.h"
#include "database/formats/io/text_decoding.h"
#include "database/importing/deck_import.h"
#include "database/importing/file_kind.h"

#include "database/formats/io/file_names.h"
#include <QWidget>

namespace orbat {
namespace {

Result<> keepAndOpen(Desk& desk, DeckReading reading) {
    const StoredDeck* same = findSameDeck(desk.session.decks(), reading.deck);
    ORBAT_TRY(const DeckId id, same ? same->id : desk.session.library().decks().add(reading.deck));
    desk.session.refresh();
    desk.navigator.go(request::EditDeck{id});
    if (!reading.warnings.empty())
        desk.navigator.tell(worded(reading.warnings));
    return {};
}

void importDeck(Desk& desk, QWidget* parent, const QString& file, const std::string& encoding = {}) {
    runJob(
        parent,
        [path = desk.session.path(), known = desk.session.catalogue(), file,
         encoding](Progress&) -> Result<DeckReading> {
            ORBAT_TRY(const CataloguePtr whole, wholeCatalogue(path, known));
            return readDeckFile(file, *whole, encoding);
        },
        [&desk, parent, file](Result<DeckReading> reading) {
            if (!reading && needsEncoding(reading.error()))
                return askForEncoding(parent->window(), file, [&desk, parent, file](const std::string& chosen) {
                    importDeck(desk, parent, file, chosen);
                });
            const auto isKnown = [&](const DeckEntry& entry) {
                return desk.session.catalogue()->find(entry.card) != nullptr;
            };
            if (isSpreadsheetName(file) && desk.session.catalogueIsWhole() && reading &&
                std::ranges::none_of(reading->deck.main, isKnown)) // New cards, with their copies.
                return (new ImportDialog(desk, file, {}, parent->window()))->open();
            succeeded(reading.and_then([&](DeckReading& deck) { return keepAndOpen(desk, std::move(deck)); }), parent,
                      worded(msg("Import", "The deck was not imported")));
        });
}

void previewInTurn(Desk& desk, QWidget* parent, QStringList paths) {
    if (paths.isEmpty())
        return;
    auto* dialog = new ImportDialog(desk, paths.takeFirst(), {}, parent);
    QObject::connect(
        dialog, &QDialog::finished, parent, [&desk, parent, paths] { previewInTurn(desk, parent, paths); },
        Qt::QueuedConnection);
    dialog->open();
}

} // namespace

void openFiles(Desk& desk, QWidget* parent, const QStringList& paths) {
    QStringList cardFiles;
    for (const QString& path : paths) {
        if (kindOfFile(path) == FileKind::Deck)
            importDeck(desk, parent, path);
        else
            cardFiles.append(path);
    }
    previewInTurn(desk, parent->window(), cardFiles);
}

void importCards(Desk& desk, QWidget* parent) {
    chooseFilesAndOpen(desk, parent, {Content::Cards, Content::TabletopSave});
}

void importFromTabletop(Desk& desk, QWidget* parent) {
    auto* picker = new TabletopPicker(desk, parent);
    QObject::connect(
        picker, &TabletopPicker::chosen, parent,
        [&desk, parent](const QString& path) { openFiles(desk, parent, {path}); }, Qt::QueuedConnection);
    picker->open();
}

void exportSet(Desk& desk, QWidget* parent, const std::string& setId) {
    (new SetExportDialog(desk, setId, parent))->open();
}

QObject* watchLinkedFiles(Desk& desk, QWidget* window) {
    return new LinkWatcher(desk, window);
}

} // namespace orbat
