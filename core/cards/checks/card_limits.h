#pragma once

#include "core/cards/card_limits.h"
