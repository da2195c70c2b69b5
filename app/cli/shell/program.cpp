#include "app/cli/shell/program.h"

#include "app/cli/shell/help.h"
#include "app/cli/shell/outputs.h"
#include "app/cli/shell/parsing.h"
#include "app/common/version.h"
#include "database/formats/io/text_decoding.h"

#include <algorithm>

namespace orbat::cli {
namespace {

Result<const Command*> findCommand(const Commands& commands, const QString& name) {
    if (const auto found = std::ranges::find(commands, name, &Command::name); found != commands.end())
        return &*found;
    std::vector<std::string> names;
    for (const Command& command : commands)
        names.push_back(command.name.toStdString());
    return fail(msg("Cli", "There is no command “%1”.").arg(name.toStdString()),
                suggestWord(name.toStdString(), std::vector<std::string_view>(names.begin(), names.end())));
}

Result<Exit> dispatch(QStringList arguments, Console& console) {
    const Commands commands = allCommands();
    QString name = takeCommandName(arguments);
    if (name == "help") {
        name = takeCommandName(arguments);
        arguments << "--help";
    }
    if (name.isEmpty()) {
        if (arguments.contains("--version"))
            console.print("orbat-cli " + version());
        else if (arguments.contains("--help") || arguments.contains("-h"))
            printProgramHelp(console, commands);
        else
            return fail(msg("Cli", "%1 is missing.").arg("COMMAND"),
                        msg("Cli", "“orbat-cli --help” lists the commands."));
        return Exit::Done;
    }

    ORBAT_TRY(const Command* command, findCommand(commands, name));
    ORBAT_TRY(Words words, parseWords(*command, arguments));
    Invocation invocation(std::move(words), console);
    if (invocation.has("help")) {
        printCommandHelp(console, *command);
        return Exit::Done;
    }
    ORBAT_CHECK(checkOutputs(*command, invocation));
    if (invocation.has("encoding"))
        ORBAT_CHECK(checkEncoding(invocation.value("encoding").toStdString()));
    if (command->opensLibrary)
        ORBAT_CHECK(invocation.openLibrary());
    return command->run(invocation);
}

} // namespace

int runProgram(const QStringList& arguments, Console& console) {
    constexpr int badInput = 2;
    Result<Exit> exit = dispatch(arguments, console);
    if (exit && !console.flush())
        exit = fail(msg("Cli", "Standard output could not be written."));
    if (exit)
        return static_cast<int>(*exit);
    console.warn(exit.error());
    return badInput;
}

} // namespace orbat::cli
