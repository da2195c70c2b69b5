#pragma once

#include "core/text/problem.h"
#include "database/formats/io/limits.h"

/// Refusals that several readers share, so that they are worded once.
namespace orbat {

inline Failure tooDeep(Location where) {
    return fail(std::move(where),
                msg("Files", "The nesting is deeper than the limit of %1 levels.").arg(limits::nesting));
}

inline Failure tooManyCards(Location where, int mostCards) {
    return fail(std::move(where), msg("Files", "There are more than %1 cards, which is the limit.").arg(mostCards));
}

inline Failure tooManyElements(const std::string& fileName) {
    return fail({fileName},
                msg("Files", "There are more than %1 XML elements, which is the limit.").arg(limits::workbookElements));
}

inline Failure textTooLong(Location where, std::int64_t mostBytes) {
    return fail(std::move(where), msg("Files", "The text is longer than the limit of %1 bytes.").arg(mostBytes));
}

inline Failure lockedByPassword(const std::string& fileName) {
    return fail({fileName}, msg("Files", "The file is protected by a password."),
                msg("Files", "Save a copy without one."));
}

inline Failure emptyFile(const std::string& fileName) {
    return fail({fileName}, msg("Files", "The file is empty."));
}

inline Failure tooManyProblems(const std::string& fileName) {
    return fail({fileName}, msg("Files", "Reading stopped after %1 problems.").arg(limits::problemsReported));
}

inline Failure notWellFormed(Location where, std::string_view language, std::string_view detail) {
    return fail(std::move(where), msg("Files", "This is not valid %1: %2").arg(language).arg(detail));
}

inline Failure declaresEntities(Location where) {
    return fail(std::move(where), msg("Files", "XML that declares entities is past Orbat’s limits."),
                msg("Files", "Remove each <!ENTITY> line, and write its text out where it is used."));
}

inline Failure unknownExtension(Location where, std::string_view extensions) {
    return fail(std::move(where), msg("Files", "The file's extension names no format that fits here."),
                msg("Files", "Use one of: %1.").arg(extensions));
}

} // namespace orbat
