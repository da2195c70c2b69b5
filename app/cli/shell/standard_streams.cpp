#include "app/cli/shell/standard_streams.h"

#ifndef _WIN32
#include <unistd.h>

namespace orbat::cli {

void useUtf8Streams() {}

bool errorStreamIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace orbat::cli
#endif
