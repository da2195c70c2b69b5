#pragma once

namespace orbat {

struct Desk;
class Workspace;

Workspace* makePrintWorkspace(Desk& desk);

} // namespace orbat
