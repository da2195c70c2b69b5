#include "app/render/exporting/painted_set_export.h"

#include "app/common/text.h"
#include "app/render/exporting/web_page.h"
#include "app/render/face/face_layout.h"
#include "app/render/themes.h"
#include "core/cards/wording/names.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/made_pictures.h"
#include "database/formats/io/refusals.h"
#include "database/formats/sets/set_identity.h"

#include <algorithm>

namespace orbat {
namespace {

void addGalleryHeading(WebPage& page, const CardSet& set, std::size_t cards, const Catalogue& catalogue) {
    QStringList facts{worded(msgPlural("Releases", "%n card(s)").count(static_cast<std::int64_t>(cards)))};
    if (const auto version = catalogue.versions().find(set.id); version != catalogue.versions().end())
        facts.prepend(worded(msg("Releases", "Version %1").arg(version->second)));
    const QString search = WebPage::escaped(worded(msg("Releases", "Search the cards")));
    page << "<h1>" << WebPage::escaped(qs(set.name)) << "</h1>\n<small>" << WebPage::escaped(facts.join(" · "))
         << "</small>\n<p>" << WebPage::escaped(qs(set.description))
         << "</p>\n<input hidden type=\"search\" placeholder=\"" << search << "\" aria-label=\"" << search << "\">\n";
}

/// The cards have only the custom fields that may be seen.
Result<QByteArray> galleryPage(const CardSet& set, std::vector<const Card*> cards, CardPainter& painter,
                               Progress& progress) {
    if (std::ssize(cards) > mostFacesInPage)
        return tooManyCards({}, mostFacesInPage);
    std::ranges::stable_sort(
        cards, [](const Card* left, const Card* right) { return naturalLess(fold(left->name), fold(right->name)); });
    WebPage page(qs(set.name));
    addGalleryHeading(page, set, cards.size(), painter.catalogue());
    for (const Kind kind : allOf<Kind>()) {
        if (std::ranges::count(cards, kind, &Card::kind) == 0)
            continue;
        page << "<section>\n<h2>" << WebPage::escaped(worded(nameOf(kind))) << "</h2>\n<div class=\"cards\">\n";
        for (const Card* card : cards) {
            if (progress.cancelled())
                return cancelledFailure();
            if (card->kind != kind)
                continue;
            page << "<figure>";
            page.addFace(painter, *card);
            page << "<figcaption><b>" << WebPage::escaped(qs(card->name)) << "</b>";
            for (const CustomField& field : card->custom)
                page << "<p>" << WebPage::escaped(qs(field.name + ": " + field.value)) << "</p>";
            page << "</figcaption></figure>\n";
            progress.advance();
        }
        page << "</div>\n</section>\n";
    }
    return std::move(page).finish();
}

} // namespace

std::set<std::string> fieldsOnFaces(const Catalogue& catalogue, const std::string& setId) {
    std::set<std::string> names;
    const CardSet* set = catalogue.findSet(setId);
    const Theme theme = resolveTheme(set ? set->theme : std::string()).value_or(defaultTheme());
    for (const Card* card : catalogue.cardsOf(setId)) {
        for (const CustomField& field : card->custom) {
            if (!names.contains(field.name) && showsCustomField(theme, *card, field.name))
                names.insert(field.name);
        }
    }
    return names;
}

Result<SetExported> exportSetFile(const QString& path, const CataloguePtr& catalogue, SetExport request,
                                  Progress& progress) {
    constexpr int faceWidth = 488; // What Cockatrice's own pictures have.
    std::optional<CardPainter> made;
    const auto painter = [&]() -> CardPainter& { return made ? *made : made.emplace(catalogue, request.pictures); };
    request.paintFace = [&](const Card& card) {
        return encodeMarkedPicture(painter().faceImage(card, {faceWidth, cardHeightFor(faceWidth)}));
    };
    request.paintGallery = [&](const CardSet& set, std::span<const Card* const> cards) {
        return galleryPage(set, {cards.begin(), cards.end()}, painter(), progress);
    };
    if (extensionOf(path) == u"html" || request.release) {
        request.customFields = request.customFields.value_or(std::set<std::string>());
        request.customFields->merge(fieldsOnFaces(*catalogue, storedSetId(*catalogue, request.setId)));
    } else {
        request.customFields.reset();
    }
    if (request.release)
        request.release->customFields = *request.customFields;
    return writeSetFile(path, *catalogue, request, progress);
}

Result<SetExported> exportRelease(const QString& path, const Library& library, const std::string& setId,
                                  const std::string& version, std::set<std::string> ticked, std::vector<Deck> decks,
                                  Progress& progress) {
    ORBAT_TRY(const CataloguePtr contents, library.releases().contents(setId, version));
    ORBAT_TRY(const std::vector<Release> releases, library.releases().of(setId));
    const auto release = std::ranges::find(releases, version, &Release::version);
    if (release == releases.end()) // Another program has just removed it.
        return fail(msg("Releases", "The set has no release “%1”.").arg(version));
    return exportSetFile(path, contents,
                         {.setId = setId,
                          .pictures = library.pictures().source(),
                          .customFields = std::move(ticked),
                          .release = ReleaseNote{version, release->note, release->madeAt},
                          .decks = std::move(decks)},
                         progress);
}

} // namespace orbat
