#pragma once

#include "core/text/problem.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

/// The code page of text that is not Unicode, as the user named it: "1250", "cp1250", "windows-1250", "latin2"…
///
/// An empty name means that the user could have named one, so a refusal says how. `std::nullopt` is for files that
/// are read with no such choice, so a refusal says to save them as UTF-8.
using EncodingChoice = std::optional<std::string>;

/// Gives UTF-8 with LF line ends and no byte order mark. Text with a byte order mark, and UTF-8, are read as such
/// whatever `encoding` says, so one choice serves a mix of files. Other text is read in `encoding`, or refused with
/// the first line that does not fit. Nothing is guessed.
Result<std::string> decodeText(std::string_view bytes, const std::string& fileName,
                               const EncodingChoice& encoding = {});

/// Fails for a name that is not empty and names no encoding.
Result<> checkEncoding(const std::string& name);

/// Whether naming an encoding, or another one, is the way past these problems.
bool needsEncoding(const Problems& problems);

/// The remedy by which `needsEncoding` knows a problem.
Message encodingRemedy();

/// Windows saves text in one code page and the names in a zip in another: "850" for "windows-1252". Any other
/// name is given back.
std::string dosCodePageOf(const std::string& name);

struct NamedEncoding {
    std::string name; // For `decodeText`.
    Message label;
};

/// The encodings to offer in a list, the most usual first.
std::vector<NamedEncoding> commonEncodings();

} // namespace orbat
