#include "app/render/exporting/changelog.h"

#include "app/common/text.h"
#include "app/render/exporting/painted_set_export.h"
#include "app/render/exporting/web_page.h"
#include "core/cards/markup.h"
#include "core/cards/wording/rules_text.h"
#include "core/support/try.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"
#include "database/formats/known_formats.h"
#include "database/importing/releasing.h"

#include <QRegularExpression>

#include <algorithm>

namespace orbat {
namespace {

struct ChangelogPart {
    Message heading;
    const std::vector<CardChange>& cards;
};

std::array<ChangelogPart, 3> partsOf(const SetChanges& changes) {
    return {{{msg("Import", "Changed"), changes.changed},
             {msg("Import", "Added"), changes.added},
             {msg("Releases", "Removed"), changes.removed}}};
}

QString valueInLog(const std::string& cell) {
    return cell.empty() ? QStringLiteral("–") : qs(withoutMarkup(cell)).simplified();
}

/// A user's text as Markdown shows it letter for letter, on one line.
QString asMarkdown(const QString& text) {
    static const QRegularExpression special(
        QStringLiteral(R"(([\\`*_\[\]<>|~&#]|^[-+=]|(?<=^\d|^\d\d|^\d\d\d)[.)](?= )))"));
    return text.simplified().replace(special, QStringLiteral("\\\\1"));
}

void addChangedCard(WebPage& page, const Changelog& log, const CardChange& change, CardPainter& before,
                    CardPainter& after) {
    page << "<div class=\"change\"><figure>";
    page.addFace(before, *change.before);
    page << "<figcaption>" << WebPage::escaped(qs(log.from)) << "</figcaption></figure><figure>";
    page.addFace(after, *change.after);
    page << "<figcaption>" << WebPage::escaped(log.to.empty() ? worded(msg("Releases", "Now")) : qs(log.to))
         << "</figcaption></figure><div><h3>" << WebPage::escaped(qs(change.name())) << "</h3><ul>";
    for (const FieldChange& field : change.fields) {
        page << "<li>" << WebPage::escaped(worded(field.label()));
        if (!concernsPicture(field.field))
            page << ": <del>" << WebPage::escaped(valueInLog(field.before)) << "</del> → <ins>"
                 << WebPage::escaped(valueInLog(field.after)) << "</ins>";
        page << "</li>";
    }
    page << "</ul></div></div>\n";
}

Result<QByteArray> changelogPage(const Changelog& log, const PictureSource& pictures, Progress& progress) {
    const std::size_t cards = log.changes.added.size() + log.changes.removed.size() + log.changes.changed.size();
    if (cards + log.changes.changed.size() > mostFacesInPage)
        return fail(msg("Releases", "A page holds at most %1 faces.").arg(mostFacesInPage),
                    msg("Files", "Use one of: %1.").arg(".md"));
    progress.start(static_cast<std::int64_t>(cards));
    CardPainter before(log.before, pictures);
    CardPainter after(log.after, pictures);
    WebPage page(log.title());
    page << "<h1>" << WebPage::escaped(log.title()) << "</h1>\n<small>" << WebPage::escaped(worded(log.summary()))
         << "</small>\n";
    for (const Release& release : log.releases) {
        if (!release.note.empty())
            page << "<p><b>" << WebPage::escaped(qs(release.version)) << "</b> " << WebPage::escaped(qs(release.note))
                 << "</p>\n";
    }
    for (const auto& [heading, changes] : partsOf(log.changes)) {
        if (changes.empty())
            continue;
        page << "<h2>" << WebPage::escaped(worded(heading))
             << (&changes == &log.changes.changed ? "</h2>\n<div>\n" : "</h2>\n<div class=\"cards\">\n");
        for (const CardChange& change : changes) {
            if (progress.cancelled())
                return cancelledFailure();
            progress.advance();
            if (change.before && change.after) {
                addChangedCard(page, log, change, before, after);
                continue;
            }
            page << "<figure>";
            page.addFace(change.after ? after : before, change.after ? *change.after : *change.before);
            page << "<figcaption><b>" << WebPage::escaped(qs(change.name())) << "</b></figcaption></figure>\n";
        }
        page << "</div>\n";
    }
    return std::move(page).finish();
}

} // namespace

QString Changelog::title() const {
    return qs(after->findSet(setId)->name + ": " + from + " → ") +
           (to.empty() ? worded(msg("Releases", "Now")) : qs(to));
}

Message Changelog::summary() const {
    std::vector<Message> sentences{msg("Releases", "Cards: %1 added, %2 removed, %3 changed.")
                                       .arg(changes.added.size())
                                       .arg(changes.removed.size())
                                       .arg(changes.changed.size())};
    if (changes.lookChanged)
        sentences.push_back(msg("Releases", "The set’s look has changed."));
    return Message::joined(std::move(sentences), " ");
}

Result<Changelog> readChangelog(const Library& library, const CataloguePtr& now, const std::string& setId,
                                const std::string& from, const std::string& to) {
    if (!now->findSet(setId))
        return fail(msg("Files", "There is no set “%1”.").arg(setId));
    Changelog log{setId, from, to};
    ORBAT_TRY(log.before, library.releases().contents(setId, from));
    ORBAT_TRY(log.after, to.empty() ? now : library.releases().contents(setId, to));
    ORBAT_TRY(std::set<std::string> fields, tickedFields(library, setId));
    fields.merge(fieldsOnFaces(*log.after, setId));
    log.changes = compareSets(*log.before, *log.after, setId, fields);

    ORBAT_TRY(const std::vector<Release> all, library.releases().of(setId));
    const auto newest = to.empty() ? all.rbegin() : std::ranges::find(all.rbegin(), all.rend(), to, &Release::version);
    if (const auto oldest = std::ranges::find(newest, all.rend(), from, &Release::version); oldest != all.rend())
        log.releases.assign(newest, oldest);
    return log;
}

QString describeChange(const FieldChange& change) {
    const QString label = worded(change.label());
    return concernsPicture(change.field) ? label
                                         : label + ": " + valueInLog(change.before) + " → " + valueInLog(change.after);
}

QString changelogMarkdown(const Changelog& log) {
    QString text = "# " + asMarkdown(log.title()) + "\n\n" + worded(log.summary()) + '\n';
    for (const Release& release : log.releases) {
        if (!release.note.empty())
            text += "\n**" + asMarkdown(qs(release.version)) + "** " + asMarkdown(qs(release.note)) + '\n';
    }
    for (const auto& [heading, changes] : partsOf(log.changes)) {
        text += changes.empty() ? QString() : "\n## " + worded(heading) + "\n\n";
        for (const CardChange& change : changes) {
            text += "- " + asMarkdown(qs(change.name())) + '\n';
            for (const FieldChange& field : change.fields)
                text += "  - " + asMarkdown(describeChange(field)) + '\n';
        }
    }
    return text;
}

Result<> writeChangelog(const QString& path, const Changelog& log, const PictureSource& pictures, Progress& progress) {
    if (!isNameOf(path, Content::Changelog, Access::Write))
        return unknownExtension({displayName(path)}, extensionList({Content::Changelog}, Access::Write));
    ORBAT_CHECK(checkDestination(path));
    ORBAT_TRY(const QByteArray bytes,
              extensionOf(path) == u"md" ? changelogMarkdown(log).toUtf8() : changelogPage(log, pictures, progress));
    return writeFile(path, bytes);
}

} // namespace orbat
