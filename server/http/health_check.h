#ifndef HEALTH_CHECK_H
#define HEALTH_CHECK_H

#include "settings/settings.h"

/* Asks the server that these settings describe for /healthz, since the image has no curl. */
bool health_check(const struct settings *settings);

#endif
