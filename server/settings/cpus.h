#ifndef CPUS_H
#define CPUS_H

#include <stdint.h>

/* The CPUs that this process may really use: its affinity, capped by its control group's quota. */
int64_t usable_cpus(void);

/* The tightest quota on a group or above it, rounded up to whole CPUs; INT64_MAX if none. */
int64_t cpu_quota(const char *mount, const char *group);

#endif
