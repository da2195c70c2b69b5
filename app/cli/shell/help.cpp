#include "app/cli/shell/help.h"

#include "app/cli/shell/parsing.h"

namespace orbat::cli {
namespace {

QString decorated(const QString& text, Occurs occurs) {
    switch (occurs) {
    case Occurs::Once:
        return text;
    case Occurs::Optional:
        return '[' + text + ']';
    case Occurs::OnceOrMore:
        return text + "...";
    case Occurs::AnyNumber:
        return '[' + text + "...]";
    }
    return text;
}

void addRows(std::vector<QStringList>& rows, const QString& term, const Message& help, const std::string& formats) {
    rows.push_back({"  " + term, worded(help)});
    if (!formats.empty())
        rows.push_back({QString(), qs(formats)});
}

void addOptionRows(std::vector<QStringList>& rows, const std::vector<Option>& options) {
    for (const Option& option : options) // The formats of a deck are listed once, with the argument.
        addRows(rows, flagOf(option), option.help,
                option.value == "DECK" ? "" : extensionList(option.file, option.access()));
}

} // namespace

QString usageOf(const Command& command) {
    QStringList parts{command.name};
    for (const Argument& argument : command.arguments)
        parts << decorated(argument.name, argument.occurs);
    for (const Option& option : command.options) {
        if (option.occurs == Occurs::Once || option.occurs == Occurs::OnceOrMore)
            parts << decorated((option.name == "output" ? "-o" : "--" + option.name) + ' ' + option.value,
                               option.occurs);
    }
    return parts.join(' ') + " [OPTIONS]";
}

QString flagOf(const Option& option) {
    return ((option.name == "output" ? "-o, --" : "--") + option.name + ' ' + option.value).trimmed();
}

void printProgramHelp(Console& console, const Commands& commands) {
    console.print(msg("Cli", "Usage: %1").arg("orbat-cli [--library FILE] COMMAND ... [--json]"));
    console.print();
    std::vector<QStringList> rows;
    for (const Command& command : commands)
        rows.push_back({"  " + command.name, worded(command.summary)});
    rows.emplace_back();
    addOptionRows(rows, commonOptions());
    addOptionRows(rows, {{"version", "", msg("Cli", "Show the version")}});
    console.printTable({}, rows);
    console.print();
    console.print(
        msg("Cli", "“orbat-cli COMMAND --help” explains a command. Exit codes: 0 done or yes, 1 no, 2 bad input."));
}

void printCommandHelp(Console& console, const Command& command) {
    console.print(msg("Cli", "Usage: %1").arg(("orbat-cli " + usageOf(command)).toStdString()));
    console.print(command.summary);
    console.print();
    std::vector<QStringList> rows;
    for (const Argument& argument : command.arguments)
        addRows(rows, argument.name, argument.help, extensionList(argument.file, Access::Read));
    addOptionRows(rows, command.options);
    addOptionRows(rows, commonOptions());
    console.printTable({}, rows);
}

} // namespace orbat::cli
