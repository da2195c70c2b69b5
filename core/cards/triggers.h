#pragma once

#include "core/cards/effect.h"
