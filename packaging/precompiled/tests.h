#pragma once

// What most tests include.

#include "packaging/precompiled/widgets.h"
#include "tests/support/test.h"

#include <QTemporaryDir>
