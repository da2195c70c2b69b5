#pragma once

#include "core/support/try.h"
#include "database/formats/sets/set_export.h"
#include "database/importing/import_plan.h"
#include "tests/support/scratch_library.h"

namespace orbat::test {

/// A library to import into and export from.
struct Importer : ScratchLibrary {
    std::vector<SheetColumn> columns;

    Result<ImportPlan> plan(const ImportRequest& request) {
        Progress progress;
        columns.clear();
        return planImport(library, *catalogue(), request, progress, &columns);
    }
    Result<ImportPlan> import(const ImportRequest& request) {
        ORBAT_TRY(ImportPlan planned, plan(request));
        Progress progress;
        ORBAT_CHECK(applyImport(library, planned, progress));
        return planned;
    }
    ImportOutcome apply(const ImportPlan& planned, Linking linking = Linking::AsBefore) const {
        Progress progress;
        return must(applyImport(library, planned, progress, {linking}));
    }
    Result<ImportPlan> importText(const QString& name, const QByteArray& content) {
        return import({write(name, content)});
    }

    /// Returns the file's path.
    QString exportSet(const std::string& set, const QString& name, bool transcriptionsOnly = false) const {
        Progress progress;
        must(writeSetFile(path(name), *catalogue(), {set, library.pictures().source(), {}, transcriptionsOnly},
                          progress));
        return path(name);
    }

    [[nodiscard]] Card card(const CardRef& ref) const {
        const CataloguePtr cards = catalogue();
        return cards->find(ref) ? *cards->find(ref) : Card();
    }
    [[nodiscard]] std::vector<Card> cardsOf(std::string_view set) const {
        const CataloguePtr all = catalogue();
        std::vector<Card> cards;
        for (const Card* member : all->cardsOf(set))
            cards.push_back(*member);
        return cards;
    }
};

/// What the preview tells of how the file was read.
inline QString notesOf(const ImportPlan& plan) {
    QStringList notes;
    for (const Finding& finding : plan.findings)
        notes << QString::fromStdString(finding.problem.describe().english());
    return notes.join(u'\n');
}

} // namespace orbat::test
