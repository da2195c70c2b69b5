#include "app/cli/shell/outputs.h"

#include "database/formats/io/atomic_file.h"
#include "database/formats/io/text_file.h"

#include <QFileInfo>

namespace orbat::cli {

Result<> checkOutputs(const Command& command, const Invocation& call) {
    QStringList inputs = call.arguments();
    QStringList outputs;
    for (const Option& option : command.options) {
        const bool namesFile = option.value.startsWith("FILE") || option.value == "DECK";
        if (option.access() == Access::Write && call.has(option.name))
            outputs << call.value(option.name);
        else if (namesFile && option.name != "resume") // A resumed game is saved whole, with more moves.
            inputs << call.values(option.name);
    }
    const Message remedy = msg("Files", "Choose another name.");
    for (const QString& output : outputs) {
        for (const QString& input : inputs)
            if (QFileInfo(input).isFile() && isSameFile(input, output))
                return fail({displayName(output)},
                            msg("Cli", "The output would replace the file that it is made from."), remedy);
    }
    if (outputs.size() == 2 && isSameFile(outputs[0], outputs[1]))
        return fail({displayName(outputs[1])}, msg("Cli", "One output would replace the other."), remedy);
    return {};
}

} // namespace orbat::cli
