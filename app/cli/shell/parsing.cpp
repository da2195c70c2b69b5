#include "app/cli/shell/parsing.h"

#include <algorithm>

namespace orbat::cli {
namespace {

bool recurs(Occurs occurs) {
    return occurs == Occurs::OnceOrMore || occurs == Occurs::AnyNumber;
}

bool isRequired(Occurs occurs) {
    return occurs == Occurs::Once || occurs == Occurs::OnceOrMore;
}

QString longForm(const QString& word) {
    return word == "-o" ? "--output" : word == "-h" ? "--help" : word;
}

Message helpHint(const Command& command) {
    return msg("Cli", "See “orbat-cli %1 --help”.").arg(command.name.toStdString());
}

Failure unknownOption(const Command& command, const std::vector<Option>& options, const QString& name) {
    std::vector<std::string> flags;
    for (const Option& option : options)
        flags.push_back("--" + option.name.toStdString());
    const std::string flag = "--" + name.toStdString();
    return fail(msg("Cli", "“%1” has no option %2.").arg(command.name.toStdString()).arg(flag),
                suggestWord(flag, std::vector<std::string_view>(flags.begin(), flags.end())));
}

/// A plain word that a recurring option took.
struct TakenWord {
    QStringList* values;
    qsizetype index;
};

/// If the command lacks an argument, takes it from the last words that an option took: `--want 1:a DECK`.
void giveBackArguments(const Command& command, Words& words, std::vector<TakenWord> taken) {
    const auto required = std::ranges::count_if(command.arguments, isRequired, &Argument::occurs);
    const qsizetype given = words.arguments.size();
    for (; words.arguments.size() < required && !taken.empty(); taken.pop_back())
        words.arguments.insert(given, taken.back().values->takeAt(taken.back().index));
}

/// An unset shell variable must not pass for a choice of file or set.
Result<> checkNothingIsBlank(const std::vector<Option>& options, const Words& words) {
    for (const Option& option : options) {
        const bool names = option.value.startsWith("FILE") || option.value == "FOLDER" || option.value == "ID";
        const auto blank = [](const QString& value) { return value.trimmed().isEmpty(); };
        if (names && std::ranges::any_of(words.options.value(option.name), blank))
            return fail(msg("Cli", "The value of --%1 is empty.").arg(option.name.toStdString()));
    }
    return {};
}

Result<> checkCompleteness(const Command& command, const Words& words) {
    qsizetype most = 0;
    for (const Argument& argument : command.arguments) {
        if (isRequired(argument.occurs) && words.arguments.size() <= most)
            return fail(msg("Cli", "%1 is missing.").arg(argument.name.toStdString()), helpHint(command));
        most += recurs(argument.occurs) ? words.arguments.size() : 1;
    }
    if (words.arguments.size() > most)
        return fail(msg("Cli", "“%1” is one argument too many.").arg(words.arguments[most].toStdString()),
                    msg("Cli", "Put quotes round a name with spaces."));
    for (const Option& option : command.options) {
        if (isRequired(option.occurs) && !words.options.contains(option.name))
            return fail(msg("Cli", "%1 is missing.").arg(("--" + option.name + ' ' + option.value).toStdString()),
                        helpHint(command));
    }
    return {};
}

} // namespace

std::vector<Option> commonOptions() {
    return {{"library", "FILE", msg("Cli", "The library; by default ORBAT_LIBRARY, or the one in your data folder")},
            {"json", "", msg("Cli", "Print JSON")},
            {"help", "", msg("Cli", "Show this help")}};
}

QString takeCommandName(QStringList& arguments) {
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        if (arguments[i] == "--library")
            ++i;
        else if (!arguments[i].startsWith('-'))
            return arguments.takeAt(i);
    }
    return {};
}

Result<Words> parseWords(const Command& command, const QStringList& arguments) {
    std::vector<Option> options = command.options;
    std::ranges::copy(commonOptions(), std::back_inserter(options));

    Words words;
    QStringList* open = nullptr; // The recurring option that takes plain words now.
    std::vector<TakenWord> taken;
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        const QString word = longForm(arguments[i]);
        if (word == "--") {
            words.arguments += arguments.mid(i + 1);
            break;
        }
        if (!word.startsWith("--")) {
            (open != nullptr ? *open : words.arguments).append(word);
            if (open != nullptr)
                taken.push_back({open, open->size() - 1});
            continue;
        }
        const QString name = word.mid(2).section('=', 0, 0);
        const auto option = std::ranges::find(options, name, &Option::name);
        if (option == options.end())
            return unknownOption(command, options, name);
        QStringList& values = words.options[name];
        if (option->value.isEmpty() && word.contains('='))
            return fail(msg("Cli", "--%1 takes no value.").arg(name.toStdString()));
        if (word.contains('='))
            values.append(word.section('=', 1));
        else if (!option->value.isEmpty() && i + 1 < arguments.size() && !arguments[i + 1].startsWith("--"))
            values.append(arguments[++i]);
        else if (!option->value.isEmpty())
            return fail(msg("Cli", "%1 is missing.").arg((word + ' ' + option->value).toStdString()),
                        helpHint(command));
        open = recurs(option->occurs) ? &values : nullptr;
    }
    giveBackArguments(command, words, std::move(taken));
    if (!words.options.contains("help")) {
        ORBAT_CHECK(checkCompleteness(command, words));
        ORBAT_CHECK(checkNothingIsBlank(options, words));
    }
    return words;
}

} // namespace orbat::cli
