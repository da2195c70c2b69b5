#include "app/cli/decks/commands.h"

#include "app/cli/shell/invocation.h"
#include "database/formats/formats/format_yaml.h"
#include "database/formats/io/atomic_file.h"
#include "database/importing/format_import.h"

#include <QJsonArray>

namespace orbat::cli {
namespace {

Result<Exit> runFormats(Invocation& call) {
    const FormatRepository store = call.library().formats();
    if (call.has("output") != call.has("export"))
        return fail(msg("Decks", "--export and -o go together."));
    if (call.has("output"))
        ORBAT_CHECK(checkDestination(call.value("output")));
    QJsonObject json;
    if (call.has("import")) {
        ORBAT_TRY(const FormatImport imported, importFormat(call.library(), *call.catalogue(), call.value("import")));
        call.console().warn(imported.warnings);
        json["imported"] = QJsonObject{{"id", qs(imported.format.id)}, {"replaced", imported.replaced}};
        if (!call.json())
            call.console().print(
                (imported.replaced ? msg("Decks", "Replaced the format “%1”.") : msg("Decks", "Added the format “%1”."))
                    .arg(imported.format.id));
    }
    if (call.has("export")) {
        ORBAT_TRY(const Format format, store.get(call.value("export").toStdString()));
        ORBAT_CHECK(writeFile(call.value("output"), QByteArray::fromStdString(writeFormat(format))));
    }

    ORBAT_TRY(const std::vector<Format> formats, store.all());
    QJsonArray list;
    std::vector<QStringList> rows;
    for (const Format& format : formats) {
        list.append(QJsonObject{{"id", qs(format.id)}, {"name", qs(format.name)}, {"rules", qs(spell(format.rules))}});
        rows.push_back({qs(format.id), qs(format.name),
                        QString::number(format.minCards) + "–" + QString::number(format.maxCards),
                        QString::number(format.copyLimit)});
    }
    json["formats"] = list;
    if (call.json())
        call.console().printJson(json);
    else
        call.console().printTable(
            {"ID", worded(msg("Decks", "Name")), worded(msg("Decks", "Cards")), worded(msg("Decks", "Copies"))}, rows);
    return Exit::Done;
}

} // namespace

Command formatsCommand() {
    return {"formats",
            msg("Decks", "List the library’s formats"),
            {},
            {fileOption("import", msg("Decks", "First add or update the format in a YAML file"), {Content::GameFormat}),
             {"export", "ID", msg("Decks", "Write this format as YAML")},
             fileOption("output", msg("Decks", "The file to write"), {Content::GameFormat})},
            runFormats};
}

} // namespace orbat::cli
