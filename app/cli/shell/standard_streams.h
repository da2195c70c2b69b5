#pragma once

namespace orbat::cli {

/// Makes `std::cin`, `std::cout` and `std::cerr` carry UTF-8 with plain line feeds, whether they lead to a console, a
/// pipe or a file. Only Windows needs to be told.
void useUtf8Streams();

bool errorStreamIsTerminal();

} // namespace orbat::cli
