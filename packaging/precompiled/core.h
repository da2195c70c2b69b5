#pragma once

// What most units of `core` include.

#include "core/cards/catalogue.h"
#include "core/text/problem.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <set>
#include <span>
#include <unordered_map>
#include <variant>
