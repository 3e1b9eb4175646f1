#include "keima.h"
