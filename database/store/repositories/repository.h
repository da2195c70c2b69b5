#pragma once

#include "core/text/problem.h"

namespace orbat {

namespace sql {
class Connection;
}

/// A cheap handle on one kind of thing in a library. It must not outlive the `Library` that gave it.
class Repository {
public:
    explicit Repository(sql::Connection& connection) : m_db(connection) {}

protected:
    sql::Connection& m_db;
};

} // namespace orbat
