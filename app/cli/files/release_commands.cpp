#include "app/cli/files/commands.h"
#include "app/cli/shell/invocation.h"
#include "app/common/text.h"
#include "app/render/exporting/changelog.h"
#include "app/render/exporting/painted_set_export.h"
#include "core/support/try.h"
#include "database/formats/io/text_file.h"
#include "database/formats/sets/set_identity.h"
#include "database/importing/releasing.h"

#include <QJsonArray>

namespace orbat::cli {
namespace {

Result<std::vector<Deck>> decksOfRelease(const Invocation& call, const std::string& setId) {
    std::vector<Deck> decks;
    for (const QString& name : call.values("deck")) {
        ORBAT_TRY(decks.emplace_back(), call.deck(name));
    }
    ORBAT_TRY(std::vector<StoredDeck> stored, call.library().decks().all());
    for (StoredDeck& own :
         call.has("deck") || call.has("no-decks") ? std::vector<StoredDeck>() : decksUsingSet(std::move(stored), setId))
        decks.push_back(std::move(own.deck));
    return decks;
}

Result<Exit> runRelease(Invocation& call) {
    ORBAT_TRY(const std::string setId, findSetId(*call.catalogue(), call.arguments().at(0).toStdString()));
    const Release release{call.arguments().at(1).trimmed().toStdString(), call.value("note").toStdString()};
    ORBAT_TRY(const std::set<std::string> fields, sharedFields(call, setId));
    ORBAT_TRY(const std::vector<Deck> decks, decksOfRelease(call, setId));
    ORBAT_TRY(const bool made, makeRelease(call.library(), setId, release));

    const auto cards = std::ssize(call.catalogue()->cardsOf(setId));
    QJsonObject json{{"set", qs(setId)}, {"version", qs(release.version)}, {"cards", static_cast<int>(cards)}};
    std::vector<Message> lines{msgPlural("Releases", "Version %2 of “%1” has %n card(s).")
                                   .count(cards)
                                   .arg(call.catalogue()->findSet(setId)->name)
                                   .arg(release.version)};
    if (const QString path = call.value("output"); call.has("output")) {
        const Result<SetExported> written = call.console().withProgress([&](Progress& progress) {
            return exportRelease(path, call.library(), setId, release.version, fields, decks, progress);
        });
        if (!written && made)
            ORBAT_CHECK(call.library().releases().remove(setId, release.version));
        if (!written)
            return fail(written.error());
        call.console().warn(written->warnings);
        QJsonArray names;
        for (const Deck& deck : decks)
            names.append(qs(deck.name));
        json["file"] = path;
        json["decks"] = names;
        lines.push_back(
            msgPlural("Releases", "Wrote it to %1, with %n deck(s).").count(std::ssize(decks)).arg(displayName(path)));
    }
    if (call.json())
        call.console().printJson(json);
    else
        call.console().print(Message::joined(std::move(lines), " "));
    return Exit::Done;
}

QJsonObject changelogJson(const SetChanges& changes) {
    const auto names = [](const std::vector<CardChange>& cards) {
        QJsonArray list;
        for (const CardChange& card : cards)
            list.append(qs(card.name()));
        return list;
    };
    QJsonArray changed;
    for (const CardChange& card : changes.changed) {
        QStringList fields;
        for (const FieldChange& change : card.fields)
            fields << qs(change.field == Field::Custom ? change.customName : spell(change.field));
        fields.removeDuplicates();
        changed.append(QJsonObject{{"name", qs(card.name())}, {"fields", QJsonArray::fromStringList(fields)}});
    }
    return {{"added", names(changes.added)},
            {"removed", names(changes.removed)},
            {"changed", changed},
            {"look_changed", changes.lookChanged}};
}

Result<Exit> runChangelog(Invocation& call) {
    ORBAT_TRY(const std::string setId, findSetId(*call.catalogue(), call.arguments().at(0).toStdString()));
    ORBAT_TRY(const Changelog log,
              readChangelog(call.library(), call.catalogue(), setId, call.arguments().at(1).toStdString(),
                            call.arguments().value(2).toStdString()));
    if (call.has("output"))
        ORBAT_CHECK(call.console().withProgress([&](Progress& progress) {
            return writeChangelog(call.value("output"), log, call.library().pictures().source(), progress);
        }));
    if (call.json())
        call.console().printJson(changelogJson(log.changes));
    else if (call.has("output"))
        call.console().print(log.summary());
    else
        for (const QString& line : changelogMarkdown(log).trimmed().split(u'\n'))
            call.console().print(line);
    return Exit::Done;
}

} // namespace

Option fieldOption() {
    return {"field", "NAME",
            msg("Releases", "A custom field to let out, besides those on a face or ticked in the window"),
            Occurs::AnyNumber};
}

Result<std::set<std::string>> sharedFields(const Invocation& call, const std::string& setId) {
    ORBAT_TRY(std::set<std::string> fields, tickedFields(call.library(), setId));
    const std::set<std::string> all =
        call.has("field") ? customFieldsOf(*call.catalogue(), setId) : std::set<std::string>();
    const std::vector<std::string_view> known(all.begin(), all.end());
    for (const QString& typed : call.values("field")) {
        const std::string name = typed.toStdString();
        const auto found = all.contains(name) ? all.find(name) : std::ranges::find(all, customKey(name), customKey);
        if (found == all.end())
            return fail(msg("Releases", "No card of the set has a custom field “%1”.").arg(name),
                        suggestWord(name, known));
        fields.insert(*found);
    }
    return fields;
}

Command releaseCommand() {
    return {
        "release",
        msg("Releases", "Name a set as it is now, and write one file for its players"),
        {{"SET", msg("Releases", "The set’s id or name")},
         {"VERSION", msg("Releases", "The name of this version, such as 1.0")}},
        {fileOption("output", msg("Export", "The file to write"), {Content::Release}),
         {"note", "TEXT", msg("Releases", "What is new")},
         fieldOption(),
         deckOption("deck", msg("Releases", "The decks to send, in place of all that use the set"), Occurs::AnyNumber),
         {"no-decks", {}, msg("Releases", "Send no deck")}},
        runRelease};
}

Command changelogCommand() {
    return {"changelog",
            msg("Releases", "Show what changed between two releases of a set"),
            {{"SET", msg("Releases", "The set’s id or name")},
             {"FROM", msg("Releases", "The earlier version")},
             {"TO", msg("Releases", "The later version; without it, the set as it is now"), Occurs::Optional}},
            {fileOption("output", msg("Export", "The file to write"), {Content::Changelog})},
            runChangelog};
}

} // namespace orbat::cli
