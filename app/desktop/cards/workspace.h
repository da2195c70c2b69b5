#pragma once

namespace orbat {

struct Desk;
class Workspace;

Workspace* makeCardsWorkspace(Desk& desk);

} // namespace orbat
