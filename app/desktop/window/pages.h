#pragma once

#include "app/desktop/shell/workspace.h"

namespace orbat {

enum class Page : std::uint8_t { Decks, Cards, Table, Lab, Print, Games };

template <>
struct Spellings<Page> {
    static constexpr auto words = spellings("decks", "cards", "table", "lab", "print", "games");
};

Message titleOf(Page page);
QIcon iconOf(Page page);
Workspace* makeWorkspace(Page page, Desk& desk);
/// The page that handles a request.
Page pageFor(const Request& request);

} // namespace orbat
