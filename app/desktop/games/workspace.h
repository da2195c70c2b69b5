#pragma once

namespace orbat {

struct Desk;
class Workspace;

/// "Other games": Blitzkrieg! and Battle.
Workspace* makeGamesWorkspace(Desk& desk);

} // namespace orbat
