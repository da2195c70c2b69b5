#pragma once

namespace orbat {

class Workspace;
struct Desk;

Workspace* makeTableWorkspace(Desk& desk);

} // namespace orbat
