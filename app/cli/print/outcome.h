#pragma once

#include "app/cli/shell/invocation.h"

#include <QJsonArray>

namespace orbat::cli {

/// Warnings go to standard error, and into the JSON too.
inline Exit reportOutput(const Invocation& invocation, QJsonObject json, const Message& summary,
                         const Problems& warnings) {
    invocation.console().warn(warnings);
    QJsonArray sentences;
    for (const Problem& warning : warnings)
        sentences.append(qs(warning.describe().english()));
    json["warnings"] = sentences;
    if (invocation.json())
        invocation.console().printJson(json);
    else
        invocation.console().print(summary);
    return Exit::Done;
}

} // namespace orbat::cli
