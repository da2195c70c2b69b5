#pragma once

#include "core/cards/catalogue.h"
#include "core/support/progress.h"
#include "database/formats/io/picture_source.h"

#include "database/formats/sets/set_file.h"
#include <QString>

namespace orbat {

struct SetExport {
    std::string setId{};
    PictureSource pictures{};
    /// A card's whole face as a PNG file, for Cockatrice.
    std::function<QByteArray(const Card&)> paintFace{};
    /// Leaves out drafts and all pictures, so that the file can be shared with the other players of a mod.
    bool transcriptionsOnly = false;
    /// Does all but write.
    bool dryRun = false;
    /// For a release or a gallery, the names of the only custom fields that go out. A plain export has them all.
    std::optional<std::set<std::string>> customFields{};
    /// Makes a zip a release, with these decks.
    std::optional<ReleaseNote> release{};
    std::vector<Deck> decks{};
    /// The page of a gallery of these cards.
    std::function<Result<QByteArray>(const CardSet&, std::span<const Card* const>)> paintGallery{};
};

struct SetExported {
    int cards = 0;
    int pictures = 0;
    Problems warnings{}; // What was left out, and why.
};

/// Writes `.yaml`, `.csv`, `.tsv` or `.xlsx` with pictures in `art/` beside it, `.zip` with them inside, or `.xml` for
/// Cockatrice with them in `pics/CUSTOM/`. The same set always gives the same bytes. The file holds no path of this
/// computer, and no picture that Orbat did not make is replaced.
Result<SetExported> writeSetFile(const QString& path, const Catalogue& catalogue, const SetExport& request,
                                 Progress& progress);

} // namespace orbat
