// Writes orbat-cli's manual page and shell completions from its own list of commands, so that they never fall behind.

#include "app/cli/shell/help.h"
#include "app/cli/shell/parsing.h"
#include "app/cli/shell/program.h"
#include "app/common/text.h"
#include "app/common/version.h"
#include "database/formats/io/atomic_file.h"

#include <iostream>

namespace {

using namespace orbat;
using namespace orbat::cli;

QString roff(const QString& text) {
    QString escaped = "\\&";
    for (const QChar character : text) {
        if (character.unicode() > 127)
            escaped += "\\[u" + QString::number(character.unicode(), 16).toUpper().rightJustified(4, '0') + ']';
        else
            escaped += character == '\\' ? QString("\\e") : character == '-' ? QString("\\-") : QString(character);
    }
    return escaped;
}

QString manualEntry(const QString& term, const QString& meaning) {
    return ".TP\n\\fB" + roff(term) + "\\fR\n" + roff(meaning) + '\n';
}

QString withFormats(const Message& help, const Contents& file, Access access) {
    return qs(help.english() + (file.empty() ? "" : " (" + extensionList(file, access) + ')'));
}

QString manualEntries(const std::vector<Option>& options) {
    QString text;
    for (const Option& option : options)
        text += manualEntry(flagOf(option), withFormats(option.help, option.file, option.access()));
    return text;
}

QString manualPage(const Commands& commands) {
    QString page = ".TH ORBAT-CLI 1 \"\" \"Orbat " + version() +
                   "\"\n.SH NAME\norbat-cli \\- cards, decks, proxies and playtests for Hearts of Iron: The Card Game\n"
                   ".SH SYNOPSIS\n" +
                   roff("orbat-cli [--library FILE] COMMAND ... [--json]") + "\n.SH OPTIONS\n" +
                   manualEntries(commonOptions()) + ".SH COMMANDS\n";
    for (const Command& command : commands) {
        page += ".SS " + roff(usageOf(command)) + '\n' + roff(qs(command.summary.english())) + '\n';
        for (const Argument& argument : command.arguments)
            page += manualEntry(argument.name, withFormats(argument.help, argument.file, Access::Read));
        page += manualEntries(command.options);
    }
    return page + ".SH ENVIRONMENT\n" + manualEntry("ORBAT_LIBRARY", "The library, unless --library names one") +
           manualEntry("ORBAT_LANGUAGE", "en, de, es, fr, pl or ru, in place of the system's language") +
           ".SH EXIT STATUS\n0 if done or the answer is yes, 1 if the answer is no, 2 for bad input or usage.\n.SH SEE ALSO\n.BR orbat (1)\n";
}

QString flagsOf(const std::vector<Option>& options) {
    QStringList flags;
    for (const Option& option : options)
        flags << "--" + option.name;
    return flags.join(' ');
}

/// Shell code that sets `endings` to the extensions of the file that the word being typed names, if it names one.
QString endingsOf(const Command& command) {
    QString cases;
    for (const Option& option : command.options) {
        if (!option.value.isEmpty())
            cases += (option.name == "output" ? "-o|--" : "--") + option.name + ") endings='" +
                     extensionsOf(option.file, option.access()).join('|') + "' ;; ";
    }
    const Contents file = command.arguments.empty() ? Contents() : command.arguments.front().file;
    return "case $before in " + cases + "--library) ;; *) endings='" + extensionsOf(file, Access::Read).join('|') +
           "' ;; esac";
}

QString bashCompletion(const Commands& commands) {
    QStringList names;
    QString cases;
    for (const Command& command : commands) {
        names << command.name;
        cases += "        " + command.name + ") command=1 flags+=' " + flagsOf(command.options) + "'\n            " +
                 endingsOf(command) + "; break ;;\n";
    }
    return QString(R"(_orbat_cli() {
    local word command= endings= flags='%1' typed=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]}
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in
%2        esac
    done
    if [[ $typed == -* ]]; then
        COMPREPLY=($(compgen -W "$flags" -- "$typed"))
    elif [[ -z $command && $before != --library ]]; then
        COMPREPLY=($(compgen -W '%3' -- "$typed"))
    elif [[ -n $endings ]]; then
        mapfile -t COMPREPLY < <(compgen -d -- "$typed"; compgen -f -- "$typed" | grep -iE "\.($endings)$")
    fi
}
complete -o default -o filenames -F _orbat_cli orbat-cli
)")
        .arg(flagsOf(commonOptions()), cases, names.join(' '));
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "Usage: describe_commands MANUAL_PAGE BASH_COMPLETION\n";
        return 2;
    }
    const Commands commands = allCommands();
    const Result<> written = writeFile(QString::fromLocal8Bit(argv[1]), manualPage(commands).toUtf8()).and_then([&] {
        return writeFile(QString::fromLocal8Bit(argv[2]), bashCompletion(commands).toUtf8());
    });
    if (!written)
        std::cerr << describe(written.error()).english() << '\n';
    return written ? 0 : 1;
}
