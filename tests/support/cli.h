#pragma once

#include "app/cli/shell/program.h"
#include "tests/support/scratch_library.h"

#include <QJsonDocument>

#include <sstream>

namespace orbat::test {

struct CliRun {
    int exit = 0;
    QString out;
    QString err;

    [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// `orbat-cli`, in this process, on a library of its own.
struct Cli : ScratchFolder {
    CliRun run(const QStringList& arguments, const std::string& input = {}) const {
        std::istringstream in(input);
        std::ostringstream out;
        std::ostringstream err;
        cli::Console console(in, out, err);
        const int exit = cli::runProgram(QStringList{"--library", libraryPath()} + arguments, console);
        return {exit, QString::fromStdString(out.str()), QString::fromStdString(err.str())};
    }
};

} // namespace orbat::test
